#pragma once

#include "engine/platform/host.h"

// RoboDash's long checks. Each prints what it finds, and returns whether that is as it should be.
namespace robodash {

/// Statistics of autopilot runs.
bool printRuns(std::uint32_t seed, int runs);
/// The same of the novices and the blind players.
bool printPlayers(std::uint32_t seed, int runs);
bool solveSections(std::uint32_t firstSeed, int count);
/// Compares the end of a long run with its start.
bool soak(const kiln::Host& host, std::uint32_t seed, int kilometres);

} // namespace robodash
