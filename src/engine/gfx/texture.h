#pragma once

#include "engine/core/math.h"
#include "engine/gfx/gl_object.h"
#include "engine/gfx/restorable.h"

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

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

class Texture final : public Restorable {
public:
    Texture(Gl& gl, const TextureDesc& desc);

    /// Replaces as many whole rows as `pixels` holds, from the first.
    void upload(std::span<const std::byte> pixels, int face = 0);

    /// A copy of what is uploaded is kept, for when the context is lost. This is kept instead, and must then
    /// upload it all again.
    void setPainter(std::function<void(Texture&)> painter);
    /// For a painter: whole rows from `firstRow` on. Mipmaps are made when the last row arrives.
    void uploadRows(std::span<const std::byte> pixels, int firstRow);

    /// Puts off the first painting. Each `paintMore` calls this, until it returns false for having finished.
    void paintGradually(std::function<bool(Texture&, int rows)> brush) { brush_ = std::move(brush); }
    /// About this many more rows. Returns false if there was nothing left to do.
    bool paintMore(int rows);

    const TextureDesc& desc() const { return desc_; }
    unsigned name() const { return object_.name(); }

private:
    void allocate(Gl& gl);
    /// Returns the row after the last.
    int send(std::span<const std::byte> pixels, int face, int firstRow = 0);
    void makeMipmaps();
    Renaming restore() override;

    GlObject object_;
    TextureDesc desc_;
    std::array<std::vector<std::byte>, cubeFaces> copies_;
    std::function<void(Texture&)> painter_;
    std::function<bool(Texture&, int)> brush_;
};

} // namespace kiln
