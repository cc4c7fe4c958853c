#pragma once

#include "engine/settings/options.h"
#include "engine/share/code.h"
#include "robodash/sim/simulation.h"

namespace robodash {

inline constexpr kiln::CodeRules codeRules{'D'};

/// The game's own flags and URL options.
struct RunFlags {
    bool autopilot = false;
    bool invulnerable = false;
    std::optional<int> zone;
    std::optional<int> section;
    /// Of --code.
    std::optional<std::uint32_t> codeSeed;

    void addTo(kiln::Flags& flags);
    /// Refuses a run that could never end, and makes --bench the heavy scene.
    kiln::Result<> settle(const kiln::Options& options);

    bool setsRecords() const { return !autopilot && !invulnerable && !zone && !section; }
    RunRules rulesFor(std::uint32_t seed, const Tuning& tuning) const;
};

} // namespace robodash
