#pragma once

#include "engine/gfx/texture.h"

#include <optional>

namespace kiln {

struct RenderTargetDesc {
    glm::ivec2 size{};
    /// Without colour it is a shadow map: its texture holds depth, for a sampler2DShadow.
    bool color = true;
    /// Four samples a pixel, which every GLES 3.0 driver has. Only with colour.
    bool multisampled = false;
};

/// A texture that can be drawn into, with a depth buffer.
class RenderTarget {
public:
    RenderTarget(Gl& gl, const RenderTargetDesc& desc);

    /// Brings what was drawn into the texture. Call it after the pass, before the texture is read.
    void resolve();

    glm::ivec2 size() const { return texture_.desc().size; }
    const Texture& texture() const { return texture_; }
    unsigned name() const { return framebuffer_.name(); }

private:
    Texture texture_;
    GlObject framebuffer_;
    GlObject depth_;
    GlObject colorSamples_;
    GlObject resolveFramebuffer_;
};

} // namespace kiln
