#pragma once

#include "lava/sim/state.h"

namespace lava {

/// What a view needs of one state, as whole numbers in an order that saved replays fix for ever. It holds no
/// command and no random number, so it means the same under any rules.
using PoseChannels = std::array<int, 669>;

/// What is out of a channel's range is held within it.
PoseChannels poseOf(const State& state);
/// Nothing if a number is out of its range. The seats are left to the caller.
std::optional<State> stateOf(const PoseChannels& pose);

} // namespace lava
