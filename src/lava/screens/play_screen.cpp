#include "lava/screens/announcer.h"
#include "lava/screens/pause_menu.h"
#include "lava/view/hud.h"
#include "lava/view/spectator.h"

namespace lava {
namespace {

// A whole round passes in a second or so, and no one frame takes long.
constexpr int ticksPerSkipStep = 60;
// Someone who was jumping for their life when they fell has not asked to skip.
constexpr float secondsBeforeSkip = 1;

/// The match itself: a view for each person, or for each bot when no person plays.
class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Context& context) : context_(context), match_(*context.match) {
        context_.world.show(match_.simulation());
        for (int seat = 0; seat < std::ssize(match_.seats()); ++seat) {
            if (match_.seats()[seat].isPerson() || !match_.hasPeople()) {
                huds_.emplace_back(context.theme, match_.simulation(), context.world, seat,
                                   match_.seats()[seat].kind);
            }
        }
    }

    void handleInput(float seconds) override {
        const auto inputs = context_.input.menuInputs();
        if (match_.seatPads(context_.input)) {
            openPauseMenu(std::nullopt);
        }
        if (const auto asker = std::ranges::find_if(inputs, &kiln::MenuInput::pause); asker != inputs.end()) {
            openPauseMenu(asker->device);
        }
        if (pauseMenu_) {
            if (pauseMenu_->handleInput(seconds)) {
                pauseMenu_.reset();
            }
            return;
        }
        match_.readInput(context_.input, seconds, context_.settings.aimAssist());
        skipping_ = skipping_ || (canSkip() && std::ranges::any_of(inputs, &kiln::MenuInput::confirm));
    }

    void tick() override {
        if (paused()) {
            return;
        }
        skipping_ ? skipAhead() : playTick();
        if (match_.state().phase == Phase::MatchOver) {
            context_.go(ScreenId::Results);
        }
    }

    void animate(float seconds, float blend) override {
        const float passed = paused() ? 0 : seconds;
        blend_ = paused() ? blend_ : blend;
        WorldView::Looks looks;
        for (Hud& hud : huds_) {
            hud.advance(passed);
            if (match_.seats()[hud.seat()].isPerson()) {
                looks[hud.seat()] = match_.pendingLook(hud.seat());
            }
        }
        context_.world.animate(passed, blend_, looks);
        spectator_.advance(match_.simulation(), context_.world, passed);
        secondsWatching_ = match_.onlyBotsRemain() ? secondsWatching_ + passed : 0;
    }

    void draw() override {
        const auto count = static_cast<int>(huds_.size());
        std::array<View, maxSeats> storage;
        const std::span views = std::span(storage).first(countViewports(count));
        for (int index = 0; index < std::ssize(views); ++index) {
            const kiln::Rect viewport =
                viewportOf(index, count, context_.theme.canvas().screen().size, context_.settings.split());
            views[index] = index < count ? viewOf(huds_[index].seat(), viewport) : spectator_.view(viewport);
        }
        context_.world.draw(views, huds_.size());

        for (int index = 0; index < count; ++index) {
            huds_[index].draw(views[index]);
        }
        drawDividers(views);
        if (pauseMenu_) {
            pauseMenu_->draw();
        } else {
            drawAnnouncements(context_.theme, match_.simulation(), blend_);
        }
        drawPrompt();
    }

    void pause() override { openPauseMenu(kiln::keyboardDevice); }
    bool paused() const override { return pauseMenu_.has_value(); }
    bool wantsMouse() const override { return !paused() && context_.party.has(kiln::keyboardDevice); }

private:
    void openPauseMenu(std::optional<kiln::DeviceId> opener) {
        if (!pauseMenu_) {
            pauseMenu_.emplace(context_, huds_.size() == 2, opener);
            match_.resetInput();
        }
    }

    bool canSkip() const { return secondsWatching_ > secondsBeforeSkip; }

    void playTick() {
        match_.tick();
        context_.world.observeTick();
        for (const Event& event : match_.simulation().events()) {
            context_.sounds.playAnnouncement(event);
            for (Hud& hud : huds_) {
                hud.react(event);
            }
        }
    }

    // The round is played out in full, only unseen, so skipping never changes who wins.
    void skipAhead() {
        for (int count = 0; count < ticksPerSkipStep && match_.onlyBotsRemain(); ++count) {
            match_.tick();
        }
        context_.world.cutToNow();
        skipping_ = match_.onlyBotsRemain();
    }

    View viewOf(int seat, const kiln::Rect& viewport) const {
        if (!match_.state().golems[seat].alive) {
            return spectator_.view(viewport);
        }
        const kiln::Transform eye = context_.world.eye(seat);
        return {{eye.position, eye.rotation, fieldOfViewFor(viewport), viewport}, seat};
    }

    void drawDividers(std::span<const View> views) const {
        kiln::Canvas& canvas = context_.theme.canvas();
        const float width = std::max(2.0F, canvas.screen().size.y * 0.006F);
        const glm::vec2 middle = views.back().camera.viewport.corner;
        if (middle.x > 0) {
            canvas.line({middle.x, 0}, {middle.x, canvas.screen().size.y}, width, ink::dark);
        }
        if (middle.y > 0) {
            canvas.line({0, middle.y}, {canvas.screen().size.x, middle.y}, width, ink::dark);
        }
    }

    void drawPrompt() const {
        const Theme& theme = context_.theme;
        const Area stage = Area::stage(theme.canvas().screen());
        const auto prompt = [&](std::string_view text, float down) {
            const float height = 3.8F * stage.unit;
            theme.panel(
                stage.around({50, down}, {theme.canvas().textWidth(text, height) / stage.unit + 7, 7}),
                stage.unit);
            theme.canvas().text(stage.at(50, down), text, {height, ink::cream});
        };
        const auto seats = match_.seats();
        const auto waiting =
            std::ranges::find_if(seats, [](const Seat& seat) { return seat.isPerson() && !seat.device; });
        if (waiting != seats.end()) {
            prompt(theme.say("prompt.pad", {theme.say(cast[waiting - seats.begin()].name)}),
                   paused() ? 92 : 5);
        } else if (canSkip() && !paused()) {
            prompt(theme.say(context_.party.has(kiln::keyboardDevice) ? "prompt.skip.keyboard"
                                                                      : "prompt.skip.gamepad"),
                   92);
        } else if (wantsMouse() && !context_.services.media->window.mouseCaptured()) {
            prompt(theme.say("prompt.mouse"), 5);
        }
    }

    Context& context_;
    Match& match_;
    std::vector<Hud> huds_;
    Spectator spectator_;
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
