#pragma once

#include "engine/gfx/device.h"

namespace kiln {

/// One .glsl file with both stages, which may `#include "file"` from its own folder, at most four deep.
/// The stand-in covers the view in magenta hatching.
AssetKind<Shader> shaderKind(Device& device);

/// With mipmaps and premultiplied alpha.
Texture toTexture(Device& device, Image image);
AssetKind<Texture> textureKind(Device& device);

} // namespace kiln
