#pragma once

// A match's members of the status; see docs/interface.md.

#include "engine/core/json.h"
#include "lava/match/seat.h"
#include "lava/sim/snapshot.h"

namespace lava {

void describeMatch(const Snapshot& snapshot, kiln::JsonObject& status);
/// With no match, the state is an empty one and the seats are as they wait in the lobby.
void describeState(const State& state, Mode mode, std::span<const Seat> seats, bool usingTouch,
                   kiln::JsonObject& status);

} // namespace lava
