#pragma once

#include "engine/app/game.h"

namespace robodash {

/// RoboDash, as the engine runs it.
kiln::GameDesc describeGame();

} // namespace robodash
