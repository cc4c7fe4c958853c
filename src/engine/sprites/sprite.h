#pragma once

#include "engine/gfx/texture.h"

#include <optional>
#include <vector>

/// Space has y up, and angles are radians anticlockwise.
namespace kiln {

/// A region of a shared image.
struct Frame {
    /// Null for plain white.
    const Texture* image = nullptr;
    /// From 0 to 1, with y down as in the image.
    Rect region{.size = {1, 1}};
    /// In the world, at scale 1.
    glm::vec2 size{1};
    /// What it is placed by and turns about, from (0, 0) at its bottom left to (1, 1).
    glm::vec2 pivot{0.5F};

    static Frame cut(const Texture& image, const Rect& pixels, float pixelsPerUnit,
                     glm::vec2 pivot = glm::vec2(0.5F));
};

struct Sprite {
    Frame frame;
    glm::vec2 position{};
    /// A negative scale mirrors.
    glm::vec2 scale{1};
    float rotation = 0;
    glm::vec4 color{1};
    /// Gradient shading: the colour runs from `color` at the top of the frame to this at its bottom.
    std::optional<glm::vec4> bottomColor;
    /// From 0, which covers what is behind, to 1, which only adds light.
    float glow = 0;
    /// Only the frame's shape is drawn, filled with the colour: for outlines and hit flashes.
    bool silhouette = false;
};

struct Animation {
    /// At least one.
    std::vector<Frame> frames;
    float framesPerSecond = 12;
    /// Otherwise it stays on its last frame.
    bool loops = true;

    /// `count` frames of one size that stand side by side in the image, from `first` rightward.
    static Animation strip(const Frame& first, int count, float framesPerSecond, bool loops = true);

    const Frame& at(float seconds) const;
};

} // namespace kiln
