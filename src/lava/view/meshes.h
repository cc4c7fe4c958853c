#pragma once

#include "engine/gfx/device.h"
#include "lava/sim/arena.h"

namespace lava {

/// The meshes that are the same in every arena.
struct Meshes {
    /// Their parts are those of GolemPoses.
    std::vector<kiln::Mesh> golems;
    kiln::Mesh ownHands;
    kiln::Mesh rock;
    kiln::Mesh chunk;
    /// Volcanoes and spires, standing in the lava at its usual level.
    kiln::Mesh backdrop;
    kiln::Mesh lava;
};

Meshes buildMeshes(kiln::Device& device, kiln::AssetCache& assets);

/// One part for each piece, with all that stands and grows on it.
struct ArenaMesh {
    kiln::Mesh mesh;
    /// The grass and flowers come after these, and cast no shadow.
    int shadowVertices = 0;
};

ArenaMesh buildArenaMesh(kiln::Device& device, kiln::AssetCache& assets, const Arena& arena);

} // namespace lava
