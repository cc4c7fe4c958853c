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

} // namespace lava
