#pragma once

#include "engine/gfx/device.h"
#include "engine/sprites/sprite.h"

namespace kiln {

/// The part of the world that fills the viewport.
struct Camera2d {
    glm::vec2 center{};
    glm::vec2 size{1};
};

/// Draws sprites into the current pass in the order they are added, in one call for each change of image.
/// Those that have no image go with any.
class SpriteBatch {
public:
    SpriteBatch(Device& device, AssetCache& assets);

    /// For the sprites that follow; a parallax layer is a camera that has moved less.
    void setCamera(const Camera2d& camera);
    /// Its image must live until the next flush.
    void add(const Sprite& sprite);

    struct Placement {
        glm::vec2 position{};
        float rotation = 0;
    };
    /// Many sprites that differ only in where they are, for less work than one by one.
    void add(const Sprite& look, std::span<const Placement> placements);

    /// Fills the camera's view from one colour at the top to another at the bottom.
    void addBackground(glm::vec4 top, glm::vec4 bottom);
    /// Call it before the pass or the viewport changes.
    void flush();

private:
    /// The vertex shader makes the corners, so a sprite costs the processor no trigonometry.
    struct Instance {
        /// x, y, rotation and glow.
        glm::vec4 placement{};
        /// Width, height and pivot.
        glm::vec4 shape{};
        glm::vec4 region{};
        glm::u8vec4 topColor{};
        glm::u8vec4 bottomColor{};
    };

    Device& device_;
    Asset<Shader> shader_;
    Texture white_;
    Mesh mesh_;
    Camera2d camera_;
    const Texture* image_ = nullptr;
    std::vector<Instance> instances_;
};

} // namespace kiln
