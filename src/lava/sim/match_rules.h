#pragma once

#include "lava/sim/arena/arena.h"
#include "lava/sim/variants.h"

namespace lava {

struct MatchRules {
    std::uint32_t seed = 0;
    int seats = maxSeats;
    std::bitset<maxSeats> vacant{};
    int winsNeeded = 5;
    /// Played in turn; at least one.
    std::vector<Arena> arenas;
    Tuning tuning;
    Variants variants;
};

/// From saveState, perhaps on another machine. One that a match with these rules could not step is refused.
kiln::Result<State> loadState(std::string_view bytes, const MatchRules& rules);

} // namespace lava
