#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// Who plays. Each novice and each blind player is the other with one thing taken away.
enum class Style { Autopilot, Novice, NoviceWithoutDash, Blind, BlindWithoutArms };

/// How one run went.
struct Outcome {
    Build startingBuild;
    Tally tally;
    int ticks = 0;
    int section = 0;
    /// Nothing if it was still alive when time ran out.
    std::optional<Cause> killedBy;
    /// The longest time without getting any farther or hurting a guardian, in ticks.
    int longestStall = 0;

    /// Ticks outside junctions and lairs, and how many of them had the storm's edge on screen.
    int travelTicks = 0;
    int stormTicks = 0;
    /// The tick on which it first was.
    std::optional<int> stormSeen;
    /// The longest travel with no enemy, hazard, choice or reward on screen, in ticks. The storm does not
    /// count.
    int longestLull = 0;
    /// How many guardians it came to.
    int duels = 0;

    struct Stay {
        int ticks = 0;
        int hits = 0;
        int duelTicks = 0;
    };
    /// In each zone that it reached, in order, through all the laps.
    std::vector<Stay> stays;
};

Outcome playRun(const RunRules& rules, int mostTicks, Style style = Style::Autopilot);

/// The height of a held jump from where the player stands, which must be on the ground. It takes three
/// seconds.
float measureJump(Simulation& simulation);

} // namespace robodash
