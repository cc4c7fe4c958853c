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
        menu_ = kiln::Menu::board(ItemCount, Retry);
        const bool firstMedal = context.scorekeeper && context.scorekeeper->earlierMedal() == Medal::None &&
                                medal_ != Medal::None;
        menu_.setFocus(next_ && (firstMedal || medal_ == Medal::Gold) ? Next : Retry);
        const std::uint32_t seed = context.session->timeline().simulation().rules().seed;
        context.shareCode = result_ ? Challenge::of(trial_, seed, *result_).formatCode() : "";
        if (beatsFriend()) {
            menu_.setFocus(CopyCode);
        }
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
            if (event.kind == kiln::MenuEvent::Kind::Back || (chosen && event.item == Ladder)) {
                return context_.screens.go(ScreenId::Trials);
            }
            if (chosen && event.item > Ladder) {
                return share(event.item);
            }
            if (chosen && event.item == Next && next_) {
                context_.challenge.reset();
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
    using Form = kiln::Sharer::Form;
    enum Item { Retry, Next, Ladder, CopyCode, CopyLink, Picture, Clip, ItemCount };

    bool beatsFriend() const {
        return context_.challenge && result_ && trial_.course.beats(*result_, context_.challenge->result);
    }

    void share(int item) {
        if (item == Picture) {
            savePicture(context_.shareCode.empty() ? std::string(aimOf(theme_, trial_)) : context_.shareCode);
        } else if (item == Clip) {
            context_.watch(context_.session->recording(), true);
        } else {
            context_.media.sharer.copy(item == CopyCode ? Form::Code : Form::Link, context_.shareCode);
        }
    }

    // The signs change places with the card, since a thumb may still be tapping where its buttons were.
    bool swapped() const { return context_.input.usingTouch() && !posing(); }

    void layOut(Signs& signs) override {
        const kiln::Sharer& sharer = context_.media.sharer;
        kiln::Column column(swapped() ? glm::vec2(-12, -68) : glm::vec2(0, -13), 1.2F);
        // Without a key, the left one has the whole row.
        const auto pair = [&](Item left, std::string_view leftKey, Item right, std::string_view rightKey,
                              float share = 0.52F) {
            const kiln::Rect row = column.next({56, 6.8F});
            signs.button(menu_, left, partOfRow(row, 0, rightKey.empty() ? 1 : share), theme_.say(leftKey));
            if (!rightKey.empty()) {
                signs.button(menu_, right, partOfRow(row, share + 0.025F, 1), theme_.say(rightKey));
            }
        };
        signs.button(menu_, Retry, column.next({48, 9.5F}), theme_.say("trials.retry"));
        next_ ? pair(Next, "trials.next", Ladder, "trials.all") : pair(Ladder, "trials.all", Ladder, "");
        if (result_) {
            pair(CopyCode,
                 sharer.labelOf(Form::Code, context_.challenge ? "share.answer" : "share.challenge"),
                 CopyLink, sharer.offersLink() ? sharer.labelOf(Form::Link) : "", 0.58F);
        }
        pair(Picture, "share.picture", Clip, "share.clip");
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
        if (context_.challenge && !posing()) {
            line(0.68F,
                 theme_.say(beatsFriend() ? "challenge.beaten" : "challenge.mark",
                            {resultText(theme_, course, context_.challenge->result)}),
                 4.4F, beatsFriend() ? ink::gold : ink::muted);
        } else if (result_ &&
                   (earlierBest_ ? course.beats(*result_, *earlierBest_) : medal_ != Medal::None)) {
            line(0.68F, theme_.say("trials.record"), 4.4F, ink::gold);
        } else if (earlierBest_) {
            line(0.68F, theme_.say("trials.best", {resultText(theme_, course, *earlierBest_)}), 4.4F,
                 ink::muted);
        }
        drawMarks(theme_, course, medal_, {card.at(0.05F, 0.8F), glm::vec2(63, 6.4F) * unit});
        theme_.label(safe.at(32, 90), theme_.sayJoined({"medal", medalNames[static_cast<int>(medal_)]}),
                     {.height = 11 * unit,
                      .color = medal_ == Medal::None ? ink::cream : colorOf(medal_),
                      .maxWidth = 90 * unit});
        if (!posing()) {
            unlocks_.draw(theme_, safe.around({19, 9.5F}, {63, 14}));
        }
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
