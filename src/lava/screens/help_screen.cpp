#include "lava/screens/menu_screen.h"
#include "lava/view/hud/controls_card.h"

namespace lava {
namespace {

/// The aim, the controls and the pickups, on one page.
class HelpScreen final : public MenuScreen {
public:
    explicit HelpScreen(Context& context) : MenuScreen(context, Page::Help, 1) {}

    void handleInput(float) override {
        for (const kiln::MenuInput& input : context_.input.menuInputs()) {
            if (const kiln::MenuEvent::Kind kind = operate(input).kind;
                kind == kiln::MenuEvent::Kind::Chosen || kind == kiln::MenuEvent::Kind::Back) {
                context_.screens.go(ScreenId::Title);
            }
        }
    }

private:
    void layOut(Signs& signs) override {
        signs.button(menu_, 0, kiln::Rect::around({0, 0}, {30, 10}), theme_.say("back"));
    }

    void drawOverlay(const Area& safe) override {
        const float unit = safe.unit;
        theme_.label(safe.at(50, 10), theme_.say("help.heading"),
                     {.height = 9 * unit, .color = ink::gold, .maxWidth = 165 * unit});
        theme_.label(safe.at(50, 19), theme_.say("help.aim"),
                     {.height = 4.4F * unit, .maxWidth = 165 * unit});
        drawControlsCard(theme_, safe, {29, 54});
        theme_.panel(safe.around({77, 54}, {71, 56}), unit);
        for (int power = 0; power < powerCount; ++power) {
            const Mark look = lookOf(static_cast<Power>(power));
            const float down = 35.3F + 12.5F * static_cast<float>(power);
            theme_.icon(look.icon, safe.at(61.3F, down), 9 * unit, look.color);
            theme_.canvas().text(safe.at(65, down - 2.4F), theme_.sayJoined({"power", powerNames[power]}),
                                 {4.6F * unit, look.color, kiln::Align::Left, {}, 54 * unit});
            theme_.canvas().text(safe.at(65, down + 2.6F),
                                 theme_.sayJoined({"power", powerNames[power], "about"}),
                                 {3.5F * unit, ink::white, kiln::Align::Left, {}, 54 * unit});
        }
    }
};

} // namespace

std::unique_ptr<kiln::Screen> createHelpScreen(Context& context) {
    return std::make_unique<HelpScreen>(context);
}

} // namespace lava
