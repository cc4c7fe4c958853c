#pragma once

// Private to lava/sim: the lines of an arena file that make ground.

#include "engine/core/fields.h"
#include "lava/sim/arena/arena.h"
#include "lava/sim/arena/arena_flaw.h"

namespace lava {

inline constexpr kiln::Fields::Range arenaCoordinates{-40, 40};

/// Once all of a line's fields have been asked for.
MaybeFlaw checkFields(const kiln::Fields& fields);

// Each adds one copy of a line's subject, turned about the origin by `yaw`.
MaybeFlaw readIsland(kiln::Fields& fields, float yaw, Arena& arena);
MaybeFlaw readBridge(kiln::Fields& fields, float yaw, Arena& arena);
MaybeFlaw readRing(kiln::Fields& fields, float yaw, Arena& arena);
MaybeFlaw readTiles(kiln::Fields& fields, float yaw, Arena& arena);

} // namespace lava
