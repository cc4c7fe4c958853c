#pragma once

#include "lava/view/render/render_level.h"
#include "lava/view/render/view.h"

namespace lava {

/// The picture that the views are drawn into, and its way to the screen. Its colour is ready for display,
/// and its alpha says how much each pixel blooms, so nothing needs a floating-point target.
class PostProcess {
public:
    PostProcess(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level);

    /// Begins the pass that the views are drawn in.
    void begin();
    /// Leaves the screen's pass open.
    void present(std::span<const View> views);

private:
    struct PaneVertex {
        /// In shares of the screen, from its bottom left.
        glm::vec2 position{};
        /// The lowest and the highest corner of its view, which nothing is read beyond.
        glm::vec4 bounds{};
    };
    struct Targets {
        kiln::RenderTarget picture;
        /// Two small ones, blurred back and forth.
        std::vector<kiln::RenderTarget> bloom;
    };

    void uploadPanes(std::span<const View> views);
    void drawBloom(const Targets& targets);

    kiln::Device& device_;
    bool polished_;
    bool multisampled_;
    kiln::Asset<kiln::Shader> presentShader_;
    kiln::Asset<kiln::Shader> gatherShader_;
    kiln::Asset<kiln::Shader> blurShader_;
    std::optional<Targets> targets_;
    kiln::Mesh panes_;
    std::vector<PaneVertex> paneVertices_;
};

} // namespace lava
