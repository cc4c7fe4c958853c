#pragma once

// The look of an arena's arms and hammers. Each is a part of the arena's mesh, after those of the pieces.

#include "lava/sim/arena/arena.h"
#include "lava/view/meshes/solid_builder.h"
#include "lava/view/render/scenery.h"

namespace lava {

inline constexpr auto machineModels = std::to_array<std::string_view>({"arm", "hammer", "hammer_frame"});

void buildMachines(SolidBuilder& builder, const Arena& arena);

/// Adds their poses after those of the pieces, and their warnings. `seconds` are of the round's clock.
void addMachines(Scenery& scenery, const Arena& arena, float seconds);

} // namespace lava
