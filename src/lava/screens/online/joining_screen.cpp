#include "lava/screens/menu_screen.h"
#include "lava/screens/online/online_screens.h"

namespace lava {
namespace {

class JoiningScreen final : public MenuScreen {
public:
    explicit JoiningScreen(Context& context) : MenuScreen(context, Page::Variants, 1) {}

    void handleInput(float seconds) override {
        seconds_ += seconds;
        if (failure() && menu_.itemCount() == 1) {
            menu_ = kiln::Menu(2);
            return context_.input.ignoreMashing();
        }
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            const kiln::MenuEvent event = operate(input);
            const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
            if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == backItem())) {
                return context_.screens.go(context_.online->hosts() || context_.typedCode.empty()
                                               ? ScreenId::Online
                                               : ScreenId::Code);
            }
            if (chosen) {
                return context_.enterRoom(context_.online->codeEntered(), input.device);
            }
        }
    }

private:
    std::optional<kiln::RoomFailure> failure() const { return context_.online->room().failure(); }
    int backItem() const { return menu_.itemCount() - 1; }

    void layOut(Signs& signs) override {
        kiln::Column column({0, backItem() > 0 ? -13 : -5}, 4);
        if (backItem() > 0) {
            signs.button(menu_, 0, column.next({54, 13}), theme_.say("online.retry"));
        }
        signs.button(menu_, backItem(), column.next({36, 9}),
                     theme_.say(backItem() > 0 ? "back" : "settings.cancel"));
    }

    void drawOverlay(const Area& safe) override {
        const Online& online = *context_.online;
        const float unit = safe.unit;
        theme_.panel(safe.around({29, 50}, {90, 60}), unit);
        if (!online.hosts()) {
            theme_.canvas().text(safe.at(29, 72), online.code(),
                                 {.height = 5.4F * unit, .color = ink::muted, .maxWidth = 80 * unit});
        }
        if (const std::optional<kiln::RoomFailure> cause = failure()) {
            theme_.icon(Icon::Warning, safe.at(29, 29), 10 * unit, ink::lava);
            theme_.canvas().paragraph(
                safe.at(29, 41),
                theme_.sayJoined({"online", "failed", kiln::roomFailureNames[static_cast<int>(*cause)]}),
                {.height = 4.8F * unit, .maxWidth = 80 * unit, .maxHeight = 27 * unit});
            return;
        }
        theme_.icon(Icon::Globe, safe.at(29, 38), 12 * unit, ink::cream);
        theme_.canvas().arc(safe.at(29, 38), 10 * unit,
                            {ink::gold, 1.4F * unit, std::fmod(seconds_ * 5, kiln::tau), 2});
        theme_.canvas().text(safe.at(29, 59),
                             theme_.say(online.hosts() ? "online.opening" : "online.searching"),
                             {.height = 6 * unit, .color = ink::gold, .maxWidth = 80 * unit});
    }

    float seconds_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createJoiningScreen(Context& context) {
    return std::make_unique<JoiningScreen>(context);
}

} // namespace lava
