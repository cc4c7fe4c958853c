#pragma once

#include "lava/bots/skill.h"
#include "lava/sim/simulation.h"

namespace lava {

/// How a run of rounds between bots went.
struct RoundStatistics {
    /// Of each round, from the end of the countdown; shortest first.
    std::vector<float> seconds;
    int endedBeforeSuddenDeath = 0;
    int draws = 0;
    int deaths = 0;
    /// Deaths that no rival had a hand in.
    int unforcedFalls = 0;
    /// The same two, before sudden death.
    int earlyDeaths = 0;
    int earlyUnforcedFalls = 0;
    int rocksReturned = 0;
    std::array<int, maxSeats> wins{};
    /// By where the winner began, of an arena's first four spawns.
    std::array<int, maxSeats> winsBySpawn{};
    /// By Power.
    std::array<int, powerCount> pickups{};
    /// The longest that a bot stayed within a metre of one spot while it fought, in seconds.
    float longestStandstill = 0;

    float median() const { return seconds[seconds.size() / 2]; }
};

/// With one bot for each skill. The rules' seats and wins are set to suit.
RoundStatistics playBotRounds(MatchRules rules, std::span<const Skill> skills, int rounds);

} // namespace lava
