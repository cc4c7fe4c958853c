#pragma once

#include "lava/sim/arena/arena.h"
#include "lava/view/landscapes/horizon.h"
#include "lava/view/render/scenery.h"

namespace lava {

/// What closes the horizon in one landscape: the land that stands in the lava, its smoke and its clouds.
class Backdrop {
public:
    Backdrop(kiln::Device& device, kiln::AssetCache& assets, Landscape landscape);

    /// It goes twice round the horizon, so that any arc of that is one run of vertices.
    const kiln::Mesh& mesh() const { return mesh_; }
    /// One for each part. They last until the next call.
    std::span<const Pose> poses(float seconds);

private:
    kiln::Mesh build(kiln::Device& device, kiln::AssetCache& assets, Landscape landscape);

    Movers movers_;
    kiln::Mesh mesh_;
    std::vector<Pose> poses_;
};

/// The daylight that falls into a cavern through its roof.
void addLightShafts(Scenery& scenery);

/// By Landscape. The cache keeps them, and builds them after the first picture or when they are shown.
std::vector<kiln::Asset<Backdrop>> getBackdrops(kiln::Device& device, kiln::AssetCache& assets);
/// When a model has changed.
void forgetBackdrops(kiln::AssetCache& assets);

} // namespace lava
