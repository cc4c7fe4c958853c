#include "lava/screens/menu_screen.h"
#include "lava/screens/trials/trial_words.h"
#include "lava/view/hud/figures.h"

namespace lava {
namespace {

/// A friend's mark, one press away from being tried.
class ChallengeScreen final : public MenuScreen {
public:
    explicit ChallengeScreen(Context& context)
        : MenuScreen(context, Page::Variants, ItemCount), challenge_(context.challenge.value()),
          trial_(challenge_.load(context.services.assets)) {}

    void handleInput(float) override {
        for (kiln::MenuInput input : context_.input.menuInputs()) {
            input.confirm = input.confirm || input.start();
            const kiln::MenuEvent event = operate(input);
            const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
            if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Back)) {
                return context_.screens.go(ScreenId::Title);
            }
            if (chosen) {
                context_.party.people.clear();
                context_.party.join(input.device);
                context_.party.trial = trial_;
                return context_.screens.go(ScreenId::Play);
            }
        }
    }

private:
    enum Item { Accept, Back, ItemCount };

    void layOut(Signs& signs) override {
        kiln::Column column({0, -13}, 4);
        signs.button(menu_, Accept, column.next({54, 14}), theme_.say("challenge.accept"));
        signs.button(menu_, Back, column.next({30, 8}), theme_.say("back"));
    }

    void drawOverlay(const Area& safe) override {
        const float unit = safe.unit;
        const auto line = [&](float down, std::string_view text, float height, glm::vec4 color) {
            theme_.canvas().paragraph(safe.at(29, down), text,
                                      {.height = height * unit,
                                       .color = color,
                                       .maxWidth = 82 * unit,
                                       .maxHeight = std::max(10.0F, 1.3F * height) * unit});
        };
        theme_.panel(safe.around({29, 50}, {90, 74}), unit);
        line(20, theme_.say("challenge.heading"), 4.8F, ink::cream);
        line(30, titleOf(theme_, trial_), 7.5F, ink::gold);
        line(39, aimOf(theme_, trial_), 4, ink::white);
        line(59, theme_.say("challenge.mark", {resultText(theme_, trial_.course, challenge_.result)}), 10,
             ink::gold);
        if (challenge_.outdated()) {
            line(74, theme_.say("challenge.outdated"), 3.6F, ink::muted);
        } else {
            drawMarks(theme_, trial_.course, trial_.course.medalFor(challenge_.result),
                      safe.around({29, 76}, {70, 7}));
        }
    }

    Challenge challenge_;
    Trial trial_;
};

} // namespace

std::unique_ptr<kiln::Screen> createChallengeScreen(Context& context) {
    return std::make_unique<ChallengeScreen>(context);
}

} // namespace lava
