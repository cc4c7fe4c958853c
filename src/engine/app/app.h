#pragma once

#include "engine/app/game.h"
#include "engine/core/fixed_step.h"

namespace kiln {

/// All of a game's `main`. Returns the exit code.
int run(Host& host, GameDesc desc);

} // namespace kiln
