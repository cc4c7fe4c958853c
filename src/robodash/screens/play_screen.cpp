#include "robodash/screens/pause_menu.h"
#include "robodash/view/hud.h"

namespace robodash {
namespace {

/// The ticks for which the whole game holds still, so that a blow is felt.
int hitPauseOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Hurt:
        return 6;
    case Event::Kind::Killed:
        return 2;
    default:
        return 0;
    }
}

class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Context& context)
        : context_(context), hud_(context.theme, context.view, context.run->simulation()) {}

    void handleInput(float seconds) override {
        if (!menu_) {
            hud_.animate(seconds);
            if (context_.controller.lostPad() ||
                std::ranges::any_of(context_.input.menuInputs(), &kiln::MenuInput::pause)) {
                pause();
            }
        } else if (menu_->handleInput()) {
            menu_.reset();
            context_.controller.reset();
        }
    }

    void tick() override {
        holding_ = hitPause_ > 0;
        if (menu_ || holding_) {
            hitPause_ = std::max(0, hitPause_ - 1);
            return;
        }
        context_.tickRun();
        for (const Event& event : context_.run->simulation().events()) {
            observe(event);
        }
        const int best = context_.flags.setsRecords() ? context_.toBeat.distance : 0;
        if (best > 0 && context_.run->state().tally.distance > best && !std::exchange(pastBest_, true)) {
            hud_.announce(context_.theme.say("hud.record"), ink::gold);
            context_.sounds.playRecord();
        }
    }

    void draw() override {
        if (menu_) {
            return menu_->draw();
        }
        hud_.draw();
        if (context_.controller.device() == Controller::Device::Mouse) {
            context_.theme.icon("icon.crosshair", context_.input.menuInputs().front().pointer,
                                5 * context_.theme.stage().unit);
        }
    }

    void pause() override {
        if (!menu_) {
            menu_.emplace(context_);
            // The player may never come back to this page.
            context_.keepRecords();
        }
    }
    bool paused() const override { return menu_.has_value(); }
    bool frozen() const override { return paused() || holding_; }

private:
    void observe(const Event& event) {
        const Theme& theme = context_.theme;
        const int section = context_.run->simulation().stage().section.number;
        if (!context_.services.options.lockStep()) {
            hitPause_ = std::max(hitPause_, hitPauseOf(event));
        }
        if (event.kind == Event::Kind::Crossed) {
            context_.keepRecords();
            hud_.announce(theme.say("hud.junction", {std::to_string(section - 1)}), ink::hero);
        } else if (event.kind == Event::Kind::StormWoke && section == 1) {
            hud_.announce(theme.say("hud.storm"), ink::cream);
        } else if (event.kind == Event::Kind::Died) {
            context_.keepRecords();
            context_.go(ScreenId::Results);
        }
    }

    Context& context_;
    Hud hud_;
    std::optional<PauseMenu> menu_;
    int hitPause_ = 0;
    bool holding_ = false;
    bool pastBest_ = false;
};

} // namespace

std::unique_ptr<Screen> createPlayScreen(Context& context) {
    return std::make_unique<PlayScreen>(context);
}

} // namespace robodash
