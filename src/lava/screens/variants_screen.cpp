#include "lava/screens/menu_screen.h"

namespace lava {
namespace {

/// A switch for each variant, and a word on the one that has the focus.
class VariantsScreen final : public MenuScreen {
public:
    explicit VariantsScreen(Context& context) : MenuScreen(context, Page::Variants, doneItem + 1) {}

    void handleInput(float) override {
        using Kind = kiln::MenuEvent::Kind;
        if (context_.isGuest()) {
            return context_.screens.go(ScreenId::Lobby);
        }
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            if (const kiln::MenuEvent event = operate(input); event.kind == Kind::Adjusted) {
                context_.party.variants.toggle(static_cast<Variant>(event.item));
                context_.choices.keep(context_.party, SavedChoices::Choice::Variants);
            } else if (event.kind == Kind::Chosen || event.kind == Kind::Back || input.start()) {
                context_.screens.go(ScreenId::Lobby);
            }
        }
    }

private:
    static constexpr int doneItem = variantNames.size();

    void layOut(Signs& signs) override {
        kiln::Column column({0, -44.5F}, 1.3F);
        for (int item = 0; item < doneItem; ++item) {
            signs.setting(menu_, item, column.next({70, 7.6F}),
                          theme_.sayJoined({"variant", variantNames[item]}),
                          theme_.say(context_.party.variants.has(static_cast<Variant>(item)) ? "on" : "off"));
        }
        column.space(1.2F);
        signs.button(menu_, doneItem, column.next({30, 9}), theme_.say("variants.done"));
    }

    void drawOverlay(const Area& safe) override {
        const float unit = safe.unit;
        theme_.label(safe.at(29, 11), theme_.say("variants.heading"),
                     {.height = 8 * unit, .color = ink::gold, .maxWidth = 92 * unit});
        if (const int item = menu_.focus(); item != doneItem) {
            theme_.panel(safe.around({29, 84}, {92, 20}), unit);
            theme_.icon(variantIcons[item], safe.at(9, 84), 13 * unit, ink::gold);
            theme_.canvas().text(safe.at(14.5F, 79.5F), theme_.sayJoined({"variant", variantNames[item]}),
                                 {5.2F * unit, ink::gold, kiln::Align::Left, {}, 68 * unit});
            theme_.canvas().paragraph(safe.at(14.5F, 85),
                                      theme_.sayJoined({"variant", variantNames[item], "about"}),
                                      {3.7F * unit, ink::white, kiln::Align::Left, {}, 68 * unit});
        }
    }
};

} // namespace

std::unique_ptr<kiln::Screen> createVariantsScreen(Context& context) {
    return std::make_unique<VariantsScreen>(context);
}

} // namespace lava
