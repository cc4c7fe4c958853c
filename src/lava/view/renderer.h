#pragma once

#include "engine/app/options.h"
#include "engine/scene/camera.h"
#include "lava/view/daylight.h"
#include "lava/view/meshes.h"
#include "lava/view/pose_table.h"

namespace lava {

struct View {
    kiln::Camera camera;
    /// The golem whose eyes these are, which shows only its hands.
    int seat = noSeat;
};

/// Draws the scenery: the sun's shadow map once, then each view.
class Renderer {
public:
    Renderer(kiln::Device& device, kiln::AssetCache& assets, kiln::Quality quality);

    /// Before the first draw, and whenever the arena or a model has changed.
    void setArena(const Arena& arena);
    void reloadModels();

    void draw(const Scenery& scenery, std::span<const View> views);

private:
    struct SpriteVertex {
        glm::vec3 position{};
        glm::vec3 normal{};
        glm::u8vec4 color{};
        glm::vec4 shape{};
    };
    /// Where this frame's things are in the pose table.
    struct Layout {
        PoseTable::Rows backdrop;
        PoseTable::Rows pieces;
        std::array<PoseTable::Rows, maxSeats> golems;
        std::array<PoseTable::Rows, maxSeats> ownHands;
        PoseTable::Rows rocks;
        PoseTable::Rows chunks;
    };

    void uploadPoses(const Scenery& scenery);
    void uploadSprites(std::span<const Sprite> sprites);
    void setFrameUniforms(const Scenery& scenery, const Daylight& daylight);
    void setLights(std::span<const PointLight> lights);
    void drawShadows();
    void drawView(const View& view);
    void drawSolids(const View& view);
    void drawPosed(kiln::Shader& shader, const kiln::Mesh& mesh, PoseTable::Rows rows,
                   kiln::DrawDesc desc = {});

    kiln::Device& device_;
    kiln::AssetCache& assets_;
    kiln::Quality quality_;

    kiln::Asset<kiln::Shader> solidShader_;
    kiln::Asset<kiln::Shader> shadowShader_;
    kiln::Asset<kiln::Shader> lavaShader_;
    kiln::Asset<kiln::Shader> skyShader_;
    kiln::Asset<kiln::Shader> spriteShader_;
    kiln::Asset<kiln::Shader> presentShader_;

    Meshes meshes_;
    std::optional<ArenaMesh> arenaMesh_;
    float arenaRadius_ = 0;
    kiln::Texture noise_;
    kiln::RenderTarget shadowMap_;
    std::optional<kiln::RenderTarget> picture_;

    PoseTable poses_;
    Layout layout_;
    kiln::Mesh spriteMesh_;
    std::vector<SpriteVertex> spriteVertices_;
};

} // namespace lava
