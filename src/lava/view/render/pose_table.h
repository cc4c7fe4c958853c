#pragma once

#include "engine/gfx/device.h"
#include "lava/view/render/scenery.h"

namespace lava {

/// A frame's poses as the rows of a texture, which shaders/lava/pose.glsl reads. With it a whole golem, or
/// all the debris, is one draw, and the poses are sent once for all the views and the shadows.
class PoseTable {
public:
    struct Rows {
        int first = 0;
        int count = 0;
    };

    explicit PoseTable(kiln::Device& device);

    void clear() { rows_.clear(); }
    /// Poses that do not fit are left out.
    Rows add(std::span<const Pose> poses);
    void upload();

    const kiln::Texture& texture() const { return texture_; }

private:
    using Row = std::array<glm::vec4, 4>;

    kiln::Texture texture_;
    std::vector<Row> rows_;
};

} // namespace lava
