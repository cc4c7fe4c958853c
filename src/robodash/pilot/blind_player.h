#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// A player who only holds right, and jumps at walls and ledges. If it `fires`, its arms lock on as a
/// keyboard's do. It shows what the game gives away for no skill at all.
Command playBlind(const Simulation& simulation, bool fires);

} // namespace robodash
