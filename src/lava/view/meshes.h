#pragma once

#include "engine/gfx/device.h"
#include "lava/sim/arena.h"

namespace lava {

/// The meshes that are the same in every arena.
struct Meshes {
    /// The parts of GolemPoses, for one seat after another.
    kiln::Mesh golems;
    kiln::Mesh ownHands;
    /// One copy for each part, as many as a view can show. Software renderers make a draw of each instance,
    /// so this is much faster than instancing.
    kiln::Mesh rocks;
    kiln::Mesh chunks;
};

kiln::Mesh buildGolems(kiln::Device& device, kiln::AssetCache& assets);
Meshes buildMeshes(kiln::Device& device, kiln::AssetCache& assets);

/// One part for each piece, with all that stands and grows on it.
struct ArenaMesh {
    kiln::Mesh mesh;
    /// The grass and flowers come after these, and cast no shadow.
    int shadowVertices = 0;
};

/// Into the cache, so that a change of arena reads no file.
void loadArenaModels(kiln::AssetCache& assets);
ArenaMesh buildArenaMesh(kiln::Device& device, kiln::AssetCache& assets, const Arena& arena);

} // namespace lava
