#include "lava/content/ladder.h"
#include "lava/screens/menu_screen.h"
#include "lava/screens/trials/trial_words.h"
#include "lava/screens/unlock_card.h"
#include "lava/view/hud/figures.h"

namespace lava {
namespace {

constexpr int ticksBeforeMedal = kiln::toTicks(0.5F);

/// The medal, the mark for the next one, and another attempt or the next trial one press away.
class TrialResultsScreen final : public MenuScreen {
public:
    explicit TrialResultsScreen(Context& context)
        : MenuScreen(context, Page::Results, ItemCount), trial_(context.party.trial.value()),
          result_(trial_.course.result(context.session->state())), medal_(trial_.course.medalFor(result_)),
          earlierBest_(context.scorekeeper ? context.scorekeeper->earlierBest() : std::nullopt),
          unlocks_(context.progress, context.sounds) {
        const int hero = context.session->state().loner;
        scene_.podium().dress(hero, context.session->seats()[hero].outfit);
        scene_.podium().enter(hero, {1.2F, 4}, medal_ != Medal::None);
        const int next =
            static_cast<int>(std::ranges::find(trialNames, trial_.name) - trialNames.begin()) + 1;
        if (next < trialCount && context.progress.medalsWantedFor(next) == 0) {
            next_ = next;
        }
        menu_ = kiln::Menu(next_ ? ItemCount : ItemCount - 1);
        const bool firstMedal = context.scorekeeper && context.scorekeeper->earlierMedal() == Medal::None &&
                                medal_ != Medal::None;
        menu_.setFocus(next_ && (firstMedal || medal_ == Medal::Gold) ? Next : Retry);
    }

    void handleInput(float) override {
        context_.session->seatPads(context_.input);
        if (ticks_ < ticksBeforeMedal) {
            return context_.input.ignoreMashing();
        }
        for (kiln::MenuInput input : context_.input.menuInputs()) {
            input.confirm = input.confirm || input.start();
            const kiln::MenuEvent event = operate(input);
            const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
            if (event.kind == kiln::MenuEvent::Kind::Back ||
                (chosen && event.item == menu_.itemCount() - 1)) {
                return context_.screens.go(ScreenId::Trials);
            }
            if (chosen && event.item == Next && next_) {
                context_.scorekeeper.reset();
                context_.party.trial = loadTrial(context_.services.assets, *next_);
            }
            if (chosen) {
                return context_.screens.go(ScreenId::Play);
            }
        }
    }

    void tick() override {
        if (++ticks_ == ticksBeforeMedal && medal_ != Medal::None) {
            context_.sounds.play("medal");
            context_.world.effects().spawn(
                "confetti",
                {.at = scene_.podium().positionOf({1.2F, 4}) + up * 3.5F, .tint = colorOf(medal_)});
        }
        unlocks_.tick();
        MenuScreen::tick();
    }

private:
    /// The way back to the ladder is always the last.
    enum Item { Retry, Next, Ladder, ItemCount };

    // The signs change places with the card, since a thumb may still be tapping where its buttons were.
    bool swapped() const { return context_.input.usingTouch(); }

    void layOut(Signs& signs) override {
        kiln::Column column(swapped() ? glm::vec2(-3, -68) : glm::vec2(0, -9), 1.6F);
        signs.button(menu_, Retry, column.next({48, 10}), theme_.say("trials.retry"));
        if (next_) {
            signs.button(menu_, Next, column.next({48, 10}), theme_.say("trials.next"));
        }
        signs.button(menu_, menu_.itemCount() - 1, column.next({36, 7.5F}), theme_.say("trials.all"));
    }

    void drawOverlay(const Area& safe) override {
        const float unit = safe.unit;
        const Course& course = trial_.course;
        const kiln::Rect card = safe.around({79, swapped() ? 68 : 31}, {68, 52});
        const auto line = [&](float down, std::string_view text, float height, glm::vec4 color) {
            theme_.canvas().text(card.at(0.5F, down), text,
                                 {.height = height * unit, .color = color, .maxWidth = 62 * unit});
        };
        theme_.panel(card, unit);
        line(0.11F, titleOf(theme_, trial_), 5.6F, ink::cream);
        const float arrival = kiln::progress(kiln::toSeconds(ticks_ - ticksBeforeMedal), 0.15F, 0);
        drawMedal(theme_, ticks_ >= ticksBeforeMedal ? medal_ : Medal::None, card.at(0.24F, 0.4F),
                  19 * unit * (1 + 0.3F * arrival * (ticks_ >= ticksBeforeMedal ? 1.0F : 0)));
        theme_.canvas().text(card.at(0.66F, 0.4F),
                             result_ ? resultText(theme_, course, *result_)
                                     : theme_.say("trials.too_slow", {}),
                             {.height = (result_ ? 12 : 7.0F) * unit, .maxWidth = 36 * unit});
        if (result_ && (earlierBest_ ? course.beats(*result_, *earlierBest_) : medal_ != Medal::None)) {
            line(0.68F, theme_.say("trials.record"), 4.4F, ink::gold);
        } else if (earlierBest_) {
            line(0.68F, theme_.say("trials.best", {resultText(theme_, course, *earlierBest_)}), 4.4F,
                 ink::muted);
        }
        drawMarks(theme_, course, medal_, {card.at(0.05F, 0.8F), glm::vec2(63, 6.4F) * unit});
        theme_.label(safe.at(33, 90), theme_.sayJoined({"medal", medalNames[static_cast<int>(medal_)]}),
                     {.height = 11 * unit,
                      .color = medal_ == Medal::None ? ink::cream : colorOf(medal_),
                      .maxWidth = 96 * unit});
        unlocks_.draw(theme_, safe.around({19, 9.5F}, {63, 14}));
    }

    Trial trial_;
    std::optional<int> result_;
    Medal medal_;
    std::optional<int> earlierBest_;
    UnlockCard unlocks_;
    /// The rung above, if it is open.
    std::optional<int> next_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createTrialResultsScreen(Context& context) {
    return std::make_unique<TrialResultsScreen>(context);
}

} // namespace lava
