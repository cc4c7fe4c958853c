#pragma once

#include "engine/scene/camera.h"
#include "lava/view/render/render_level.h"
#include "lava/view/render/scenery.h"

namespace lava {

/// A frame's glows and rings, sent once and drawn in each view.
class SpriteLayer {
public:
    SpriteLayer(kiln::Device& device, kiln::AssetCache& assets);

    void prepare(std::span<const Sprite> sprites);
    void draw(const kiln::Camera& camera);

private:
    struct Vertex {
        glm::vec3 position{};
        glm::vec3 normal{};
        glm::u8vec4 color{};
        glm::vec4 shape{};
        glm::vec2 manner{};
    };

    kiln::Device& device_;
    kiln::Asset<kiln::Shader> shader_;
    kiln::Mesh mesh_;
    std::vector<Vertex> vertices_;
};

} // namespace lava
