#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/core/math.h"

namespace kiln {

inline constexpr int maxImageSide = 4096;

/// Four bytes a pixel with straight alpha, top row first.
struct Image {
    glm::ivec2 size{};
    std::vector<std::uint8_t> rgba;
};

/// PNG, or SVG drawn at the size it states, as the file's name says.
Result<Image> decodeImage(std::string_view name, const std::string& bytes);

/// The stand-in is a magenta chequerboard.
AssetKind<Image> imageKind();

std::string encodePng(const Image& image);

} // namespace kiln
