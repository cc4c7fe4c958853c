#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// How one autopilot run went.
struct Outcome {
    Build startingBuild;
    Tally tally;
    int ticks = 0;
    int section = 0;
    /// Nothing if it was still alive when time ran out.
    std::optional<Cause> killedBy;
    /// The longest time without getting any farther or hurting a guardian, in ticks.
    int longestStall = 0;

    struct Stay {
        int ticks = 0;
        int hits = 0;
        int duelTicks = 0;
    };
    /// In each zone that it reached, in order, through all the laps.
    std::vector<Stay> stays;
};

Outcome playRun(const RunRules& rules, int mostTicks);

/// The height of a held jump from where the player stands, which must be on the ground. It takes three
/// seconds.
float measureJump(Simulation& simulation);

} // namespace robodash
