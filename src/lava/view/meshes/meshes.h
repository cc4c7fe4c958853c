#pragma once

#include "engine/gfx/device.h"
#include "lava/view/meshes/arena_mesh.h"
#include "lava/view/render/scenery.h"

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

/// It holds only the hats that are worn.
kiln::Mesh buildGolems(kiln::Device& device, kiln::AssetCache& assets, const Hats& hats);
Meshes buildMeshes(kiln::Device& device, kiln::AssetCache& assets, const Hats& hats);

} // namespace lava
