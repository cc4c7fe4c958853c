#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/core/json.h"
#include "robodash/pilot/autopilot.h"
#include "robodash/run/controller.h"
#include "robodash/run/ghost.h"

namespace robodash {

kiln::Asset<Tuning> loadTuning(kiln::AssetCache& assets);

/// A simulation and whoever steers it.
class Run {
public:
    /// The controller must outlive the run. The autopilot, if asked for, plays in its place.
    /// An earlier attempt at the same seed runs beside it as a ghost.
    Run(const RunRules& rules, Controller& controller, bool autopilot, std::optional<Attempt> earlier = {});
    /// With nobody at the controls.
    Run(const RunRules& rules, bool autopilot) : Run(rules, untouched_, autopilot) {}
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    void tick();
    void retune(const Tuning& tuning) { simulation_.retune(tuning); }

    const Simulation& simulation() const { return simulation_; }
    const State& state() const { return simulation_.state(); }
    const Ghost* ghost() const { return ghost_.get(); }
    const Attempt& attempt() const { return attempt_; }
    bool over() const { return !state().player.alive(); }

    /// Adds the run's members to the status; see docs/interface.md.
    void describe(kiln::JsonObject& status) const;
    /// The members that are always there, for a screen with no run.
    static void describeNone(kiln::JsonObject& status);

private:
    Simulation simulation_;
    Controller untouched_;
    Controller& controller_;
    std::optional<Autopilot> pilot_;
    Attempt attempt_;
    std::unique_ptr<Ghost> ghost_;
};

} // namespace robodash
