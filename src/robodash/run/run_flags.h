#pragma once

#include "engine/settings/options.h"
#include "robodash/sim/simulation.h"

namespace robodash {

/// The game's own flags and URL options.
struct RunFlags {
    bool autopilot = false;
    bool invulnerable = false;
    std::optional<int> zone;
    std::optional<int> section;
    std::optional<Twist> twist;
    std::optional<Starter> starter;

    void addTo(kiln::Flags& flags);
    /// Refuses a run that could never end, and makes --bench the heavy scene.
    kiln::Result<> settle(const kiln::Options& options);

    bool setsRecords() const {
        return !autopilot && !invulnerable && !zone && !section && !twist && !starter;
    }
    /// `rules`, with what the flags change.
    RunRules applyTo(RunRules rules) const;
};

} // namespace robodash
