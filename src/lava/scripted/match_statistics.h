#pragma once

#include "lava/match/party.h"
#include "lava/scripted/habits.h"

namespace lava {

/// How a scripted player fared over a run of matches against bots.
struct MatchStatistics {
    int matches = 0;
    int matchesWon = 0;
    /// With at least one point.
    int matchesScored = 0;
    int rounds = 0;
    int roundsWon = 0;
    /// All of them, and those in which it was alive with the fight on.
    int ticks = 0;
    int ticksFighting = 0;
    /// From the end of one round's fight to the start of the next one's.
    int longestBreak = 0;
    /// In seconds, shortest first.
    std::vector<float> lengths;
    std::vector<float> lives;
    float lastLevel = 0;
};

/// One person alone in the lobby, who has changed nothing.
Party newcomersParty();

/// With `fresh`, every match is the player's first. Otherwise the bots' level is carried from each to the
/// next, as it is in the game.
MatchStatistics playMatches(kiln::AssetCache& assets, Party party, const Habits& habits, int matches,
                            std::uint32_t seed, bool fresh = false);

/// As Course::result.
std::optional<int> attemptTrial(kiln::AssetCache& assets, const Trial& trial, const Habits& habits,
                                std::uint32_t seed);

inline float medianOf(std::span<const float> sorted) {
    return sorted.empty() ? 0 : sorted[sorted.size() / 2];
}

} // namespace lava
