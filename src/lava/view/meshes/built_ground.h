#pragma once

#include "lava/sim/arena/terrain.h"
#include "lava/view/meshes/sculptor.h"

namespace lava {

/// Draws a piece of masonry or timber over the faces that it collides as: flagstones and bricks, or planks
/// on logs.
void addBuiltGround(const Sculptor& sculptor, const Piece& piece, std::span<const Face> faces,
                    const Palette& palette);

} // namespace lava
