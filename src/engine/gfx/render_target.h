#pragma once

#include "engine/gfx/texture.h"

#include <array>
#include <optional>

namespace kiln {

struct RenderTargetDesc {
    glm::ivec2 size{};
    /// Without colour it is a shadow map: its texture holds depth, for a sampler2DShadow.
    bool color = true;
    /// Four samples a pixel, which every GLES 3.0 driver has. Only with colour.
    bool multisampled = false;
    /// Only with colour may it go without.
    bool depth = true;
    /// Only without colour: 16 bits of depth in place of 24.
    bool coarse = false;
    /// Only without colour: six faces, each drawn in a pass of its own.
    bool cube = false;
    /// Nearest or Linear.
    Filter filter = Filter::Linear;
};

/// A texture that can be drawn into, with a depth buffer.
class RenderTarget final : public Restorable {
public:
    RenderTarget(Gl& gl, const RenderTargetDesc& desc);

    /// Brings what was drawn into the texture. Call it after the pass, before the texture is read.
    void resolve();

    glm::ivec2 size() const { return texture_.desc().size; }
    const Texture& texture() const { return texture_; }
    unsigned name(int face = 0) const { return framebuffers_[face].name(); }

private:
    void attach(Gl& gl);
    void relink(std::span<const Renaming> textures) override;

    RenderTargetDesc desc_;
    Texture texture_;
    std::array<GlObject, cubeFaces> framebuffers_;
    GlObject depth_;
    GlObject colorSamples_;
    GlObject resolveFramebuffer_;
};

} // namespace kiln
