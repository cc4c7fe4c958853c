#pragma once

#include "lava/sim/snapshot.h"

namespace lava {

/// Of a seat's whole side: rounds won, knock-outs, or whole seconds with the crown.
int pointsOf(const State& state, Mode mode, int seat);
/// A seat of the one side that is ahead of all others, or noSeat.
int leaderOf(const State& state, Mode mode);

/// In Last Golem: one more round would win it the match.
bool hasMatchPoint(const Snapshot& snapshot, int seat);
/// In the other modes. It is negative in overtime.
int ticksLeft(const State& state, const Stage& stage);

/// Of a round that is over: whether the match is too, and how long its scores are shown.
bool endsMatch(const State& state, const Stage& stage);
int ticksOfScores(const State& state, const Stage& stage);
int ticksOfCountdown(const State& state, const Stage& stage);

} // namespace lava
