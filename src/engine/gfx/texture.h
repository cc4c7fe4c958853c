#pragma once

#include "engine/core/math.h"
#include "engine/gfx/gl_object.h"

#include <cstddef>
#include <span>

namespace kiln {

enum class Format { R8, Rgba8, Rgba32F, Depth24, Depth16 };

/// In the order +x, -x, +y, -y, +z, -z.
inline constexpr int cubeFaces = 6;

/// Rgba32F can only be read with Nearest.
enum class Filter { Nearest, Linear, Mipmaps };

struct TextureDesc {
    glm::ivec2 size{};
    Format format = Format::Rgba8;
    Filter filter = Filter::Linear;
    bool repeat = false;
    /// For a depth texture that shaders read as a sampler2DShadow.
    bool compare = false;
    /// Six square faces, for a samplerCube or a samplerCubeShadow.
    bool cube = false;
};

class Texture {
public:
    Texture(Gl& gl, const TextureDesc& desc);

    /// Replaces as many whole rows as `pixels` holds, from the first.
    void upload(std::span<const std::byte> pixels, int face = 0);

    const TextureDesc& desc() const { return desc_; }
    unsigned name() const { return object_.name(); }

private:
    GlObject object_;
    TextureDesc desc_;
};

} // namespace kiln
