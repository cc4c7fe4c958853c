#pragma once

#include "engine/assets/image.h"

namespace kiln {

struct IndexedImage {
    /// Red, green and blue, for up to 256 colours.
    std::vector<std::uint8_t> palette;
    std::vector<std::uint8_t> pixels;
};

/// By median cut, with an ordered dither, which stays still from frame to frame.
IndexedImage reduceColors(const Image& image);

} // namespace kiln
