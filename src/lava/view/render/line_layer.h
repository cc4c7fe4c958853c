#pragma once

#include "lava/view/render/render_level.h"
#include "lava/view/render/scenery.h"
#include "lava/view/render/view.h"

#if KILN_DEBUG_VIEW
namespace lava {

/// The debug view's lines, drawn over the finished picture.
class LineLayer {
public:
    /// Any more are left out.
    static constexpr std::size_t maxLines = 30'000;

    LineLayer(kiln::Device& device, kiln::AssetCache& assets);

    void draw(std::span<const Line> lines, std::span<const View> views);

private:
    struct Vertex {
        glm::vec3 position{};
        glm::u8vec4 color{};
    };

    kiln::Device& device_;
    kiln::Asset<kiln::Shader> shader_;
    kiln::Mesh mesh_;
    std::vector<Vertex> vertices_;
};

} // namespace lava
#endif
