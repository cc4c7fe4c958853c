#pragma once

#include "lava/sim/snapshot.h"

namespace lava {

/// How hard matched bots try against the people in a match.
struct Handicap {
    /// For someone who has never played.
    static constexpr float newcomersLevel = 0.28F;

    std::bitset<maxSeats> people;
    /// From 0 to 1, while nobody leads.
    float level = newcomersLevel;

    /// Lower while the people trail, and higher while they lead or only bots are left.
    float levelIn(const Snapshot& snapshot) const;
    /// For the next match, given how this one has ended. It settles where the people win one in three.
    float levelAfter(const Snapshot& snapshot) const;
};

} // namespace lava
