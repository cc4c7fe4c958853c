#include "lava/screens/menu_screen.h"
#include "lava/screens/online/online_screens.h"

namespace lava {
namespace {

class OnlineScreen final : public MenuScreen {
public:
    explicit OnlineScreen(Context& context) : MenuScreen(context, Page::Variants, ItemCount) {}

    void handleInput(float) override {
        for (kiln::MenuInput input : context_.input.menuInputs()) {
            input.confirm = input.confirm || input.start();
            const kiln::MenuEvent event = operate(input);
            const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
            if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Back)) {
                return context_.screens.go(ScreenId::Title);
            }
            if (chosen) {
                context_.beforeCode = ScreenId::Online;
                return event.item == Host ? context_.enterRoom(std::nullopt, input.device)
                                          : context_.screens.go(ScreenId::Code);
            }
        }
    }

private:
    enum Item { Host, Join, Back, ItemCount };

    void layOut(Signs& signs) override {
        kiln::Column column({0, -24}, 3);
        signs.button(menu_, Host, column.next({62, 15}), theme_.say("online.host"));
        signs.button(menu_, Join, column.next({62, 15}), theme_.say("code.heading"));
        column.space(2);
        signs.button(menu_, Back, column.next({26, 8}), theme_.say("back"));
    }

    void drawOverlay(const Area& safe) override {
        const float unit = safe.unit;
        theme_.panel(safe.around({28, 50}, {84, 66}), unit);
        theme_.icon(Icon::Globe, safe.at(11, 27), 10 * unit, ink::gold);
        theme_.canvas().text(safe.at(15.5F, 27), theme_.say("online.heading"),
                             {8 * unit, ink::gold, kiln::Align::Left, {}, 60 * unit});
        theme_.canvas().paragraph(safe.at(7.5F, 39), theme_.say("online.about"),
                                  {4.6F * unit, ink::white, kiln::Align::Left, {}, 73 * unit, 24 * unit});
        theme_.canvas().paragraph(safe.at(7.5F, 66), theme_.say("online.privacy"),
                                  {3.5F * unit, ink::muted, kiln::Align::Left, {}, 73 * unit, 14 * unit});
    }
};

} // namespace

std::unique_ptr<kiln::Screen> createOnlineScreen(Context& context) {
    return std::make_unique<OnlineScreen>(context);
}

} // namespace lava
