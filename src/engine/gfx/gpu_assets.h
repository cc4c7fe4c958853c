#pragma once

#include "engine/assets/image.h"
#include "engine/gfx/device.h"

namespace kiln {

/// One .glsl file with both stages, which may `#include "file"` from its own folder, at most four deep.
/// The stand-in covers the view in magenta hatching.
AssetKind<Shader> shaderKind(Device& device);

struct ShaderConstant {
    std::string_view name;
    int value = 0;
};

/// The shader at `path` with a #define for each constant. The cache holds each variant apart.
Asset<Shader> loadShaderVariant(Device& device, AssetCache& assets, std::string_view path,
                                std::span<const ShaderConstant> constants);

/// How an image becomes a texture.
struct Painting {
    ImageDetail detail{};
    /// They cost a third more, and serve only what is drawn at under half its size.
    bool mipmaps = true;
    /// It is blank until Texture::paintMore has been called often enough.
    bool gradual = false;
};

struct PaintedImage {
    Texture texture;
    /// As for an ImageReader.
    glm::ivec2 statedSize{};
    Rect coverage;
};

/// With mipmaps and premultiplied alpha.
Texture toTexture(Device& device, Image image);
/// The same from a file's bytes, which it keeps in place of the far larger pixels.
Result<PaintedImage> paintImage(Device& device, const std::string& name, std::string bytes,
                                const Painting& painting = {});
AssetKind<Texture> textureKind(Device& device, const Painting& painting = {});

} // namespace kiln
