#include "lava/screens/announcer.h"
#include "lava/screens/feed.h"
#include "lava/screens/pad_prompt.h"
#include "lava/screens/pause_menu.h"
#include "lava/screens/replay.h"
#include "lava/screens/viewers.h"

namespace lava {
namespace {

// A whole round passes in a second or so, and no one frame takes long.
constexpr int ticksPerSkipStep = 60;
// Someone who was jumping for their life when they fell has not asked to skip; nor has a winner jumping for
// joy.
constexpr float secondsBeforeSkip = 1;
constexpr float secondsBeforeReplaySkip = 0.4F;

/// The match itself, with its pauses and replays.
class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Context& context) : context_(context), match_(*context.match), viewers_(context) {
        context_.world.show(match_.simulation());
        context_.media.controls.shareKeyboard(context_.party.has(kiln::secondKeyboardDevice));
    }

    void handleInput(float seconds) override {
        const auto inputs = context_.input.menuInputs();
        match_.seatPads(context_.input);
        const auto asker = std::ranges::find_if(inputs, &kiln::MenuInput::pause);
        if (!pauseMenu_ && (match_.waitsForPad() || asker != inputs.end())) {
            return openPauseMenu(asker != inputs.end() ? std::optional(asker->device) : std::nullopt);
        }
        const bool confirmed =
            std::ranges::any_of(inputs, &kiln::MenuInput::confirm) ||
            (context_.input.usingTouch() &&
             (replay_ ? inputs.front().click
                      : context_.media.controls.touch().pressed(static_cast<int>(Act::Jump))));
        if (pauseMenu_) {
            if (pauseMenu_->handleInput(seconds)) {
                pauseMenu_.reset();
                match_.goOn();
                context_.input.usePresses();
            }
        } else if (!replay_) {
            match_.readInput(context_.media.controls, context_.media.preferences, seconds);
            skipping_ = skipping_ || (canSkip() && confirmed);
        } else if (replay_->finished() || (confirmed && replay_->secondsShown() > secondsBeforeReplaySkip)) {
            replay_.reset();
        }
    }

    void tick() override {
        if (paused() || replay_) {
            return;
        }
        skipping_ ? skipAhead() : playTick();
        const State& state = match_.state();
        if (state.phase == Phase::MatchOver) {
            context_.go(ScreenId::Results);
        } else if (state.phase == Phase::RoundOver &&
                   state.phaseTicks == kiln::toTicks(secondsBeforeScores)) {
            beginReplay();
        } else if (state.phase == Phase::RoundOver &&
                   (match_.prepareNextRound() || context_.world.prepareNextRound())) {
            context_.loads += 1;
        }
    }

    void animate(float seconds, float blend) override {
        const float passed = paused() ? 0 : seconds;
        if (replay_) {
            return replay_->animate(passed);
        }
        blend_ = paused() ? blend_ : blend;
        viewers_.animate(passed, blend_);
        feed_.advance(passed);
        if (secondsWatching_ == 0 && match_.onlyBotsRemain() && !paused()) {
            context_.input.ignoreMashing();
        }
        secondsWatching_ = match_.onlyBotsRemain() ? secondsWatching_ + passed : 0;
    }

    void draw() override {
        replay_ ? replay_->draw() : viewers_.draw(!paused());
        if (pauseMenu_) {
            pauseMenu_->draw();
        } else if (!replay_) {
            feed_.draw(context_.theme);
            drawAnnouncements(context_.theme, match_.simulation(), blend_);
        }
        drawPrompt();
    }

    void pause() override { openPauseMenu(kiln::keyboardDevice); }
    bool paused() const override { return pauseMenu_.has_value(); }
    bool replaying() const override { return replay_.has_value(); }
    bool wantsMouse() const override {
        return !paused() && context_.party.has(kiln::keyboardDevice) && !context_.input.usingTouch();
    }
    bool playing() const override { return !paused() && !replay_; }

private:
    void openPauseMenu(std::optional<kiln::DeviceId> opener) {
        if (!pauseMenu_) {
            pauseMenu_.emplace(context_, viewers_.count() == 2, opener);
            match_.resetInput();
            context_.input.usePresses();
            // During a replay, the engine does not see play end here.
            context_.input.ignoreMashing();
        }
    }

    bool canSkip() const { return secondsWatching_ > secondsBeforeSkip; }

    void playTick() {
        match_.tick();
        recording_.add(match_.simulation());
        context_.world.observeTick(match_.simulation().events());
        for (const Event& event : match_.simulation().events()) {
            context_.sounds.playAnnouncement(event);
            viewers_.react(event);
            feed_.react(event);
        }
    }

    // The round is played out in full, only unseen, so skipping never changes who wins.
    void skipAhead() {
        for (int count = 0; count < ticksPerSkipStep && match_.onlyBotsRemain(); ++count) {
            match_.tick();
            recording_.add(match_.simulation());
        }
        context_.world.cutTo(match_.simulation());
        skipping_ = match_.onlyBotsRemain();
    }

    // A benchmark times the fight, and a golem that is practising alone has nothing to see again.
    void beginReplay() {
        if (const std::optional<Highlight> highlight = recording_.findHighlight();
            highlight && match_.state().seats > 1 && !context_.services.options.bench) {
            replay_.emplace(context_, recording_, *highlight);
            match_.resetInput();
        }
    }

    void drawPrompt() const {
        const Theme& theme = context_.theme;
        if (drawPadPrompts(context_.media, theme, match_.seats(), paused() ? 95 : 5)) {
            return;
        }
        if (canSkip() && !paused()) {
            const kiln::DeviceId device = context_.leadDevice();
            const kiln::Rect panel =
                theme.prompt(theme.byTouch(device) ? theme.say("prompt.skip.touch", {})
                                                   : theme.say("prompt.skip", {theme.confirm(device)}),
                             5);
            theme.canvas().layout().addHotspot({panel.grown(panel.size.y / 2), static_cast<int>(Act::Jump)});
        } else if (wantsMouse() && !context_.services.media->window.mouseCaptured() && !replay_) {
            theme.prompt(theme.say("prompt.mouse"), 5);
        }
    }

    Context& context_;
    Match& match_;
    Viewers viewers_;
    Feed feed_;
    Recording recording_;
    std::optional<Replay> replay_;
    std::optional<PauseMenu> pauseMenu_;
    float blend_ = 0;
    float secondsWatching_ = 0;
    bool skipping_ = false;
};

} // namespace

std::unique_ptr<Screen> createPlayScreen(Context& context) {
    return std::make_unique<PlayScreen>(context);
}

} // namespace lava
