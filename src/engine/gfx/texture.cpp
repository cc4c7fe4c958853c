#include "engine/gfx/texture.h"

#include "engine/gfx/gl.h"

#include <bit>

namespace kiln {
namespace {

struct PixelLayout {
    GLenum storage = 0;
    GLenum channels = 0;
    GLenum type = 0;
    int bytes = 0;
};

PixelLayout layoutOf(Format format) {
    constexpr std::array<PixelLayout, 5> layouts = {{
        {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
        {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
        {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
        {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4},
        {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2},
    }};
    return layouts[static_cast<int>(format)];
}

GLenum targetOf(const TextureDesc& desc) {
    return desc.cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
}

} // namespace

Texture::Texture(Gl& gl, const TextureDesc& desc) : Restorable(&gl), desc_(desc) {
    allocate(gl);
}

void Texture::allocate(Gl& gl) {
    object_ = GlObject(gl, GlObject::Kind::Texture);
    const TextureDesc& desc = desc_;
    const bool mipmaps = desc.filter == Filter::Mipmaps;
    const auto longestSide = static_cast<unsigned>(std::max(desc.size.x, desc.size.y));
    const auto levels = static_cast<GLsizei>(mipmaps ? std::bit_width(longestSide) : 1);
    const GLint filter = desc.filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR;
    const GLint wrap = desc.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    const GLenum target = targetOf(desc);
    const std::ptrdiff_t bytes =
        std::ptrdiff_t{desc.size.x} * desc.size.y * layoutOf(desc.format).bytes * (desc.cube ? cubeFaces : 1);
    object_.setBytes(mipmaps ? bytes + bytes / 3 : bytes);

    gl.editTexture(target, name());
    gl->TexStorage2D(target, levels, layoutOf(desc.format).storage, desc.size.x, desc.size.y);
    gl->TexParameteri(target, GL_TEXTURE_MIN_FILTER, mipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter);
    gl->TexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    gl->TexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    if (desc.compare) {
        gl->TexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
}

void Texture::upload(std::span<const std::byte> pixels, int face) {
    if (std::vector<std::byte>& copy = copies_[face]; !painter_) {
        // All at once, so that a table which is filled further each frame never has to move.
        copy.reserve(static_cast<std::size_t>(desc_.size.x) * desc_.size.y * layoutOf(desc_.format).bytes);
        copy.resize(std::max(copy.size(), pixels.size()));
        std::ranges::copy(pixels, copy.begin());
    }
    send(pixels, face);
    makeMipmaps();
}

void Texture::uploadRows(std::span<const std::byte> pixels, int firstRow) {
    if (send(pixels, 0, firstRow) == desc_.size.y) {
        makeMipmaps();
    }
}

bool Texture::paintMore(int rows) {
    if (!brush_) {
        return false;
    }
    if (!brush_(*this, rows)) {
        brush_ = nullptr;
    }
    return true;
}

void Texture::setPainter(std::function<void(Texture&)> painter) {
    painter_ = std::move(painter);
    copies_ = {};
}

Restorable::Renaming Texture::restore() {
    const unsigned old = name();
    if (old == 0) {
        return {};
    }
    allocate(object_.gl());
    if (painter_) {
        brush_ = nullptr;
        painter_(*this);
    }
    for (int face = 0; face < cubeFaces; ++face) {
        if (!copies_[face].empty()) {
            send(copies_[face], face);
            makeMipmaps();
        }
    }
    return {old, name()};
}

int Texture::send(std::span<const std::byte> pixels, int face, int firstRow) {
    const PixelLayout layout = layoutOf(desc_.format);
    const int rows = static_cast<int>(pixels.size()) / (desc_.size.x * layout.bytes);
    KILN_ASSERT(firstRow + rows <= desc_.size.y);
    Gl& gl = object_.gl();
    gl.editTexture(targetOf(desc_), name());
    gl->TexSubImage2D(desc_.cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D, 0, 0, firstRow,
                      desc_.size.x, rows, layout.channels, layout.type, pixels.data());
    return firstRow + rows;
}

// Straight after a `send`, which has bound it.
void Texture::makeMipmaps() {
    if (desc_.filter == Filter::Mipmaps) {
        object_.gl()->GenerateMipmap(targetOf(desc_));
    }
}

} // namespace kiln
