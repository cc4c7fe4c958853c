#pragma once

// Private to lava/sim: the lines of an arena file that make ground.

#include "engine/core/fields.h"
#include "lava/sim/arena/arena.h"

namespace lava {

inline constexpr kiln::Fields::Range arenaCoordinates{-40, 40};

// Each adds one copy of a line's subject, turned about the origin by `yaw`.
kiln::Result<> readIsland(kiln::Fields& fields, float yaw, Arena& arena);
kiln::Result<> readBridge(kiln::Fields& fields, float yaw, Arena& arena);
kiln::Result<> readRing(kiln::Fields& fields, float yaw, Arena& arena);
kiln::Result<> readTiles(kiln::Fields& fields, float yaw, Arena& arena);

} // namespace lava
