#pragma once

#include "engine/gfx/device.h"
#include "lava/view/render/scenery.h"

namespace lava {

/// What closes the horizon: clouds, and spires, smoking volcanoes and a far range that stand in the lava.
class Backdrop {
public:
    Backdrop(kiln::Device& device, kiln::AssetCache& assets);

    /// It goes twice round the horizon, so that any arc of that is one run of vertices.
    const kiln::Mesh& mesh() const { return mesh_; }
    /// One for the land, one for the clouds, then one for each puff of smoke. They last until the next call.
    std::span<const Pose> poses(float seconds);

private:
    kiln::Mesh build(kiln::Device& device, kiln::AssetCache& assets);

    std::vector<kiln::Transform> volcanoes_;
    kiln::Mesh mesh_;
    std::vector<Pose> poses_;
};

} // namespace lava
