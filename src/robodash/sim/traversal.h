#pragma once

#include "robodash/sim/runner.h"

namespace robodash {

/// Moves the player's robot by one tick, as `run` does, under the rules of the section's set piece: decks
/// carry it, a cart or a gale takes over its legs, and a shaft shuts it in. `clock` is the state's tick.
Stride traverse(Runner& runner, const Gait& gait, const Command& command, const Stage& stage,
                const Tuning& tuning, int clock);

/// Whether it is in this kind of set piece.
bool isIn(SetPiece::Kind kind, const Section& section, const Runner& runner);

} // namespace robodash
