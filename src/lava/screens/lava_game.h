#pragma once

#include "engine/app/game.h"

namespace lava {

/// The Ground Is Lava!, as the engine runs it.
kiln::GameDesc describeGame();

} // namespace lava
