#pragma once

#include "lava/view/landscapes/backdrop.h"
#include "lava/view/meshes/meshes.h"
#include "lava/view/render/posed_mesh.h"
#include "lava/view/render/solid_shaders.h"
#include "lava/view/render/view.h"

namespace lava {

/// Everything that has a pose. It is placed once a frame, then culled and drawn for each view and shadow map.
class Solids {
public:
    struct ShadowPass {
        glm::mat4 viewProjection{1};
        /// This golem casts none.
        int owner = noSeat;
        bool withRocks = false;
    };

    Solids(kiln::Device& device, kiln::AssetCache& assets);

    void setArena(std::shared_ptr<const ArenaMesh> mesh);
    void reloadModels();
    void setCulling(bool culling) { culling_ = culling; }

    /// Once a frame, before the rest.
    void prepare(const Scenery& scenery, std::span<const View> views);
    /// How far from the origin the arena's pieces have been, on the map.
    float arenaReach() const { return arenaReach_; }

    void drawShadows(kiln::Shader& shader, const ShadowPass& pass);
    /// `index` is that of the view among those that were prepared.
    void drawView(const SolidShaders& shaders, SolidShaders::Use ground, const View& view, int index);

private:
    struct ViewRows {
        PoseTable::Rows hands;
        PoseTable::Rows rocks;
        PoseTable::Rows chunks;
    };

    kiln::Frustum frustumOf(const glm::mat4& viewProjection) const;
    void placeMeshes(const Scenery& scenery);
    void placeFigures(std::span<const Figure> figures);
    PosedMesh place(const kiln::Mesh& mesh, std::span<const Pose> poses);
    /// Adds to the table those that the view can see.
    PoseTable::Rows placeCrowd(const kiln::Mesh& crowd, std::span<const Pose> poses, const View& view);

    kiln::Device& device_;
    kiln::AssetCache& assets_;
    Hats hats_{};
    Meshes meshes_;
    std::vector<kiln::Asset<Backdrop>> backdrops_;
    std::shared_ptr<const ArenaMesh> arenaMesh_;
    float arenaReach_ = 0;
    bool culling_ = true;

    PoseTable poses_;
    /// The posed meshes point into this.
    std::vector<PlacedSection> sections_;
    PosedMesh horizon_;
    PosedMesh arena_;
    PosedMesh golems_;
    std::vector<PosedMesh> figures_;
    PoseTable::Rows rocks_;
    std::vector<ViewRows> viewRows_;
};

} // namespace lava
