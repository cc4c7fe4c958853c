#pragma once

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

/// A gradual texture is blank until Texture::paintMore has been called often enough.
enum class Painting { AtOnce, Gradually };

/// With mipmaps and premultiplied alpha.
Texture toTexture(Device& device, Image image);
/// The same from a file's bytes, which it keeps in place of the far larger pixels.
Result<Texture> decodeTexture(Device& device, const std::string& name, const std::string& bytes,
                              Painting painting = Painting::AtOnce);
AssetKind<Texture> textureKind(Device& device, Painting painting = Painting::AtOnce);

} // namespace kiln
