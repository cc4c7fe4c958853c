#include "lava/screens/match_view.h"
#include "lava/screens/online/connection_prompt.h"
#include "lava/screens/pause_menu.h"
#include "lava/view/hud/figures.h"
#include "lava/view/hud/pad_prompt.h"

namespace lava {
namespace {

/// Passes the players' wishes to the session, and holds its pause menu.
class PlayScreen final : public kiln::Screen {
public:
    explicit PlayScreen(Context& context)
        : context_(context), owner_(context.session), session_(*owner_), view_(context) {
        session_.attach(view_);
        context_.media.controls.shareKeyboard(context_.party.has(kiln::secondKeyboardDevice));
        if (session_.online()) {
            connection_.emplace(context);
        }
    }
    ~PlayScreen() override { session_.detach(); }

    void handleInput(float seconds) override {
        const auto inputs = context_.input.menuInputs();
        session_.seatPads(context_.input);
        const auto asker = std::ranges::find_if(inputs, &kiln::MenuInput::pause);
        if (pauseMenu_) {
            if (pauseMenu_->handleInput(seconds)) {
                pauseMenu_.reset();
                session_.resume();
                context_.input.usePresses();
            }
        } else if (warmingUp() && asksToLeaveWarmUp()) {
            session_.skip();
            context_.input.usePresses();
        } else if (session_.waitsForPad() || asker != inputs.end()) {
            openPauseMenu(asker != inputs.end() ? std::optional(asker->device) : std::nullopt);
        } else {
            session_.readInput(context_.media.controls, context_.media.preferences, seconds);
            if (!warmingUp() && asksToSkip()) {
                session_.skip();
            }
        }
    }

    void tick() override {
        const bool watching = session_.onlyBotsRemain();
        const Phase before = session_.state().phase;
        session_.tick();
        // What has been earned is kept at each break in play.
        if (session_.state().phase == Phase::Countdown && before != Phase::Countdown &&
            context_.scorekeeper) {
            context_.scorekeeper->credit();
        }
        if (!watching && session_.onlyBotsRemain()) {
            context_.input.ignoreMashing();
        }
        if (session_.over()) {
            context_.screens.go(context_.workbench ? ScreenId::Editor : ScreenId::Results);
        }
    }

    void animate(float seconds, float blend) override {
        view_.animate(session_.animate(seconds, blend));
        if (connection_) {
            connection_->advance(seconds);
        }
    }

    void draw() override {
        view_.draw();
        if (pauseMenu_) {
            pauseMenu_->draw();
        }
        drawPrompt();
        if (connection_) {
            connection_->draw();
        }
    }

    void pause() override { openPauseMenu(kiln::keyboardDevice); }
    bool paused() const override { return session_.paused(); }
    bool playing() const override { return !paused() && !replaying(); }

private:
    bool replaying() const { return session_.replay() != nullptr; }

    bool warmingUp() const { return session_.state().phase == Phase::Warmup; }

    // Not the keys that confirm in a menu, since one of them is the jump.
    bool asksToLeaveWarmUp() const {
        const kiln::Input& input = context_.input;
        const auto tapsPrompt = [this](const kiln::Touch& touch) {
            return touch.began && skipPrompt_.contains(touch.start);
        };
        return input.freshlyPressed(kiln::Key::Enter) || input.freshlyPressed(kiln::Key::KeypadEnter) ||
               std::ranges::any_of(input.menuInputs(), &kiln::MenuInput::start) ||
               std::ranges::any_of(input.touches(), tapsPrompt);
    }

    bool asksToSkip() const {
        const auto inputs = context_.input.menuInputs();
        const bool tapped = replaying()
                                ? inputs.front().click
                                : context_.media.controls.touch().pressed(static_cast<int>(Act::Jump));
        return std::ranges::any_of(inputs, &kiln::MenuInput::confirm) ||
               (context_.input.usingTouch() && tapped);
    }

    void openPauseMenu(std::optional<kiln::DeviceId> opener) {
        if (context_.workbench) {
            context_.screens.go(ScreenId::Editor);
        } else if (!pauseMenu_) {
            pauseMenu_.emplace(context_, view_.viewCount() == 2, opener);
            session_.pause();
            context_.input.usePresses();
            // During a replay, the engine does not see play end here.
            context_.input.ignoreMashing();
        }
    }

    std::pmr::string skipPromptFor(kiln::DeviceId device) const {
        const Theme& theme = context_.theme;
        const OnlineSession* online = context_.onlineSession();
        if (online == nullptr) {
            return theme.say(theme.byTouch(device) ? "prompt.skip.touch" : "prompt.skip",
                             {theme.confirm(device)});
        }
        return theme.say(online->voting()        ? "match.voted"
                         : theme.byTouch(device) ? "match.vote.touch"
                                                 : "match.vote",
                         {theme.confirm(device), std::to_string(online->table().votes()),
                          std::to_string(online->table().voters())});
    }

    void drawPrompt() {
        const Theme& theme = context_.theme;
        if (drawPadPrompts(context_.media, theme, session_.seats(), paused() ? 95 : 5)) {
            return;
        }
        const kiln::DeviceId device = context_.leadDevice();
        if (context_.wantsMouse() && !context_.media.window.mouseCaptured() && !replaying() &&
            (warmingUp() || !session_.canSkip())) {
            theme.prompt(theme.say("prompt.mouse"), warmingUp() ? 66 : 5);
        }
        if (context_.workbench) {
            const kiln::Prompts& prompts = context_.media.prompts;
            const auto button =
                theme.keyCap(device.isKeyboard() ? prompts.key(kiln::Key::Escape)
                                                 : prompts.button(device, kiln::PadButton::Start));
            theme.prompt(theme.say(theme.byTouch(device) ? "editor.return.touch" : "editor.return", {button}),
                         14);
        } else if (context_.challenge && session_.state().undecided() && !paused()) {
            theme.prompt(theme.say("challenge.mark", {resultText(theme, session_.snapshot().stage->course,
                                                                 context_.challenge->result)}),
                         14);
        } else if (warmingUp() && !paused()) {
            const kiln::Prompts& prompts = context_.media.prompts;
            const auto button =
                theme.keyCap(device.isKeyboard() ? prompts.key(kiln::Key::Enter)
                                                 : prompts.button(device, kiln::PadButton::Start));
            skipPrompt_ = theme.prompt(
                theme.say(theme.byTouch(device) ? "prompt.warmup.touch" : "prompt.warmup", {button}), 5);
        } else if (session_.canSkip() && (!replaying() || session_.online())) {
            const kiln::Rect panel = theme.prompt(skipPromptFor(device), 5);
            theme.canvas().layout().addHotspot({panel.grown(panel.size.y / 2), static_cast<int>(Act::Jump)});
        }
    }

    Context& context_;
    /// An online session outlives this screen, and has to be told of its end.
    std::shared_ptr<Session> owner_;
    Session& session_;
    MatchView view_;
    std::optional<PauseMenu> pauseMenu_;
    std::optional<ConnectionPrompt> connection_;
    kiln::Rect skipPrompt_;
};

} // namespace

std::unique_ptr<kiln::Screen> createPlayScreen(Context& context) {
    return std::make_unique<PlayScreen>(context);
}

} // namespace lava
