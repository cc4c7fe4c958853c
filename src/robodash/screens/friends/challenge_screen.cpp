#include "robodash/screens/board.h"

namespace robodash {
namespace {

/// A friend's mark, one press away from being tried.
class ChallengeScreen final : public kiln::Screen {
public:
    explicit ChallengeScreen(Context& context) : context_(context), board_(context, Items, Accept) {
        board_.place(Back, {24.5F, 86}, {34, 8.5F});
        board_.place(Accept, {50, 86}, {48, 11.5F});
    }

    void handleInput(float) override {
        const kiln::MenuEvent event = board_.operate();
        if (event.kind == kiln::MenuEvent::Kind::Chosen && event.item == Accept) {
            context_.play(World::of(context_.challenge.value()));
        } else if (event.kind == kiln::MenuEvent::Kind::Chosen || event.kind == kiln::MenuEvent::Kind::Back) {
            context_.screens.go(ScreenId::Title);
        }
    }

    void tick() override { context_.tickRun(); }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area safe = theme.safeArea();
        const Challenge& challenge = context_.challenge.value();
        const auto line = [&](float down, std::string_view text, float height, glm::vec4 color) {
            theme.canvas().text(safe.at(50, down), text,
                                {.height = height * safe.unit, .color = color, .maxWidth = 132 * safe.unit});
        };
        theme.dim(0.6F);
        theme.panel(safe.around({50, 42}, {140, 66}), safe.unit, ink::gold);
        line(18, theme.say(context_.friendsGhost ? "challenge.heading.ghost" : "challenge.heading"), 6,
             ink::cream);
        line(33, theme.say("challenge.flag", {std::to_string(challenge.distance)}), 15, ink::gold);
        line(48,
             theme.say("challenge.world", {std::to_string(challenge.seed),
                                           theme.say(Name("robot.", nameOf(challenge.starter)))}),
             4.6F, ink::white);
        if (challenge.twist != Twist::None) {
            line(55.5F,
                 theme.say("challenge.rule", {theme.say(Name("rule.", nameOf(challenge.twist))),
                                              theme.say(Name("rule.", nameOf(challenge.twist), ".about"))}),
                 3.8F, ink::hero);
        }
        line(62.5F, challenge.helped ? theme.say("challenge.helped") : "", 3.6F, ink::muted);
        line(68.5F, challenge.outdated() ? theme.say("challenge.outdated") : "", 3.6F, ink::muted);
        board_.button(Back, theme.say("menu.back"));
        board_.button(Accept, theme.say("challenge.accept"));
    }

private:
    enum Item { Back, Accept, Items };

    Context& context_;
    Board board_;
};

} // namespace

std::unique_ptr<kiln::Screen> createChallengeScreen(Context& context) {
    return std::make_unique<ChallengeScreen>(context);
}

} // namespace robodash
