#pragma once

#include "lava/sim/arena/terrain.h"
#include "lava/view/meshes/solid_builder.h"

namespace lava {

/// One part for each piece, with all that stands and grows on it, and then one for each machine.
struct ArenaMesh {
    kiln::Mesh mesh;
    /// The grass and flowers come after these, and cast no shadow.
    int shadowVertices = 0;
};

/// Builds one a piece at a time, so that the work can be spread over frames.
class ArenaMeshBuilder {
public:
    ArenaMeshBuilder(kiln::AssetCache& assets, Arena arena) : arena_(std::move(arena)), solid_(assets) {}

    /// Returns false once there is nothing left to do.
    bool advance();
    /// Does whatever is left.
    ArenaMesh finish(kiln::Device& device);

private:
    Arena arena_;
    SolidBuilder solid_;
    kiln::Random random_;
    /// Of the pieces that have been shaped.
    std::vector<std::vector<Face>> terrain_;
    int planted_ = 0;
    int shadowVertices_ = 0;
};

/// Into the cache, so that a change of arena reads no file.
void loadArenaModels(kiln::AssetCache& assets);

} // namespace lava
