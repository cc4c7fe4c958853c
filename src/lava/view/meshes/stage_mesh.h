#pragma once

#include "lava/sim/stage.h"
#include "lava/view/meshes/arena_mesh.h"

namespace lava {

/// A stage's arena as its variants colour it, for a StageCache.
class StageMesh {
public:
    StageMesh(kiln::Device& device, kiln::AssetCache& assets, const Stage& stage);

    bool buildSome();
    /// Null until it has been built.
    const std::shared_ptr<const ArenaMesh>& mesh() const { return mesh_; }

private:
    kiln::Device& device_;
    std::optional<ArenaMeshBuilder> builder_;
    std::shared_ptr<const ArenaMesh> mesh_;
};

} // namespace lava
