#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/core/json.h"
#include "robodash/pilot/autopilot.h"
#include "robodash/run/command_log.h"
#include "robodash/run/controller.h"
#include "robodash/run/ghosts/rival.h"

namespace robodash {

kiln::Asset<Tuning> loadTuning(kiln::AssetCache& assets);

/// A simulation and whoever steers it.
class Run {
public:
    /// The controller must outlive the run. The autopilot, if asked for, plays in its place.
    Run(const RunRules& rules, const Checkpoint& from, Controller& controller, bool autopilot,
        std::vector<Rival> rivals = {});
    /// From the start, with nobody at the controls.
    Run(const RunRules& rules, bool autopilot) : Run(rules, firstCheckpoint(rules), untouched_, autopilot) {}
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    void tick();
    /// The same run again, from a junction that is at or before this tick. This one must outlive it.
    std::unique_ptr<Run> flashBackTo(int tick) const;
    void retune(const Tuning& tuning) { simulation_.retune(rules_.tuning = tuning); }

    const Simulation& simulation() const { return simulation_; }
    const State& state() const { return simulation_.state(); }
    std::span<const Rival> rivals() const { return rivals_; }
    bool over() const { return !state().player.alive(); }

    /// Adds the run's members to the status; see docs/interface.md.
    void describe(kiln::JsonObject& status) const;
    /// The members that are always there, for a screen with no run.
    static void describeNone(kiln::JsonObject& status);

private:
    /// As they were given, before the twist and the assists changed their tuning.
    RunRules rules_;
    Simulation simulation_;
    CommandLog log_;
    /// Steers a flashback.
    const CommandLog* script_ = nullptr;
    Controller untouched_;
    Controller& controller_;
    std::optional<Autopilot> pilot_;
    std::vector<Rival> rivals_;
};

} // namespace robodash
