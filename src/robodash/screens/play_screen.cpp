#include "robodash/screens/friends/race_hud.h"
#include "robodash/screens/pause_menu.h"
#include "robodash/view/hud/goals.h"
#include "robodash/view/hud/hud.h"

namespace robodash {
namespace {

/// The ticks for which the whole game holds still, so that a blow is felt.
int hitPauseOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Hurt:
        return 6;
    case Event::Kind::Killed:
        return 2;
    case Event::Kind::Enraged:
        return 8;
    case Event::Kind::Vanquished:
        return 24;
    default:
        return 0;
    }
}

float rumbleOf(const Event& event) {
    using enum Event::Kind;
    switch (event.kind) {
    case Died:
    case Vanquished:
        return 1;
    case Hurt:
        return 0.7F;
    case Surged:
    case Slammed:
    case Stomped:
        return 0.45F;
    default:
        return 0;
    }
}

class PlayScreen final : public kiln::Screen {
public:
    explicit PlayScreen(Context& context)
        : context_(context), hud_(context.theme, context.view, context.run->simulation(),
                                  context.keeper ? &context.profile.workshop : nullptr) {
        const Theme& theme = context.theme;
        if (const Twist twist = context.run->simulation().rules().twist; twist != Twist::None) {
            hud_.announce(theme.say(Name("rule.", nameOf(twist))), ink::gold,
                          theme.say(Name("rule.", nameOf(twist), ".about")));
        } else if (context.challenge) {
            hud_.announce(theme.say("challenge.flag", {std::to_string(context.challenge->distance)}),
                          ink::gold);
        } else if (!context.race) {
            announceZone();
        }
    }

    void handleInput(float seconds) override {
        if (ending_ && !menu_) {
            ending_->handleInput();
        } else if (!menu_) {
            hud_.animate(seconds);
            if (context_.controller.lostPad() ||
                std::ranges::any_of(context_.input.menuInputs(), &kiln::MenuInput::pause)) {
                context_.input.usePresses();
                pause();
            }
        } else if (menu_->handleInput()) {
            menu_.reset();
            context_.controller.reset();
            context_.input.usePresses();
        }
    }

    void tick() override {
        if (menu_) {
            return menu_->tick();
        }
        if (ending_) {
            return tellEnding();
        }
        holding_ = hitPause_ > 0 || (context_.race && context_.race->secondsToStart() > 0);
        if (holding_) {
            hitPause_ = std::max(0, hitPause_ - 1);
            return;
        }
        const Section& section = context_.run->simulation().stage().section;
        memoryIsNew_ = !context_.profile.journal.has(Journal::Shelf::Memories, memoryOf(section.number));
        context_.tickRun();
        if (ticksToEnding_ > 0 && --ticksToEnding_ == 0) {
            ending_.emplace(context_, Scene::Ending);
        }
        for (const Event& event : context_.run->simulation().events()) {
            observe(event);
        }
        announceAchievements();
        if (const std::optional<Challenge>& mark = context_.challenge;
            mark && context_.run->state().tally.distance > mark->distance &&
            !std::exchange(pastFriend_, true)) {
            hud_.announce(context_.theme.say("challenge.beaten"), ink::gold);
            context_.sounds.playRecord();
        }
        const int best = context_.keeper ? context_.toBeat.distance : 0;
        if (best > 0 && context_.run->state().tally.distance > best && !std::exchange(pastBest_, true)) {
            hud_.announce(context_.theme.say("hud.record"), ink::gold);
            context_.sounds.playRecord();
            context_.keepRecords();
        }
    }

    void draw() override {
        if (menu_) {
            return menu_->draw();
        }
        if (ending_) {
            return ending_->draw();
        }
        hud_.draw();
        if (context_.race) {
            drawRaceHud(context_.theme, *context_.race);
        }
        if (context_.controller.device() == Controller::Device::Mouse) {
            context_.theme.icon("icon.crosshair", context_.input.menuInputs().front().pointer,
                                5 * context_.theme.safeArea().unit);
        }
    }

    void pause() override {
        if (!menu_) {
            menu_.emplace(context_);
            context_.keepRecords();
        }
    }
    bool paused() const override { return menu_.has_value(); }
    bool playing() const override { return !paused() && !inCutscene(); }
    bool inCutscene() const override { return ending_.has_value(); }
    bool frozen() const override { return paused() || inCutscene() || holding_; }

private:
    int section() const { return context_.run->simulation().stage().section.number; }

    void announceZone() {
        const Theme& theme = context_.theme;
        hud_.announce(theme.say(Name("zone.", zoneNames[indexOf(zoneOf(section()))])), ink::hero,
                      theme.say(lapOf(section()) > 0 ? "hud.zone.again" : "hud.zone",
                                {std::to_string(indexOf(zoneOf(section())) + 1), std::to_string(zoneCount),
                                 std::to_string(lapOf(section()) + 1)}));
    }

    void announceAchievements() {
        const Theme& theme = context_.theme;
        const Medal medal = medalFor(context_.run->state().tally.distance);
        if (const std::optional<int> done = context_.keeper ? context_.keeper->missionDone() : std::nullopt) {
            hud_.announce(theme.say("hud.mission"), ink::good, describe(theme, missions[*done]));
            context_.sounds.playRecord();
        }
        if (std::exchange(medal_, medal) != medal && context_.daily && context_.keeper) {
            hud_.announce(theme.say(Name("medal.", medalNames[static_cast<int>(medal)])), ink::gold);
            context_.sounds.playRecord();
        }
    }

    void tellEnding() {
        ending_->tick();
        if (ending_->finished()) {
            ending_.reset();
            context_.controller.reset();
        }
    }

    void observe(const Event& event) {
        using enum Event::Kind;
        const Theme& theme = context_.theme;
        const std::string_view guardian = guardianNames[indexOf(zoneOf(section()))];
        // A racer who held still would fall behind the others.
        if (!context_.services.options.lockStep() && !context_.race) {
            hitPause_ = std::max(hitPause_, hitPauseOf(event));
        }
        if (const float strength = rumbleOf(event); strength > 0) {
            context_.media.controls.rumble(context_.controller.deviceId(), strength,
                                           0.5F * strength * strength);
        }
        hud_.report(event);
        switch (event.kind) {
        case Crossed:
            context_.loads += 1;
            return beginsZone(section())
                       ? announceZone()
                       : hud_.announce(theme.say("hud.junction", {std::to_string(section() - 1)}), ink::hero,
                                       endsZone(section()) ? theme.say("hud.guardian_ahead") : "");
        case Forked:
            // The high exit builds a section of its own.
            context_.loads += 1;
            return;
        case Remembered:
            return memoryIsNew_ ? hud_.recount(event.memory) : void();
        case Combined: {
            const std::string_view combo = comboNames[static_cast<int>(event.combo)];
            return hud_.announce(theme.say("offer.combo", {theme.say(Name("combo.", combo))}), ink::gold,
                                 theme.say(Name("about.", combo)));
        }
        case Challenged:
            return hud_.announce(theme.say(Name("guardian.", guardian)), ink::danger,
                                 theme.say(Name("taunt.", guardian)));
        case Vanquished:
            ticksToEnding_ = section() == sectionsPerLap && !context_.race ? Duel::wreckTicks + 15 : 0;
            return hud_.announce(theme.say("hud.vanquished"), ink::gold);
        case Died:
            return context_.screens.go(context_.race ? ScreenId::Standings : ScreenId::Results);
        default:
            return;
        }
    }

    Context& context_;
    Hud hud_;
    std::optional<PauseMenu> menu_;
    std::optional<Slideshow> ending_;
    int ticksToEnding_ = 0;
    int hitPause_ = 0;
    Medal medal_ = medalFor(context_.run->state().tally.distance);
    bool holding_ = false;
    bool pastBest_ = false;
    bool pastFriend_ = false;
    bool memoryIsNew_ = false;
};

} // namespace

std::unique_ptr<kiln::Screen> createPlayScreen(Context& context) {
    return std::make_unique<PlayScreen>(context);
}

} // namespace robodash
