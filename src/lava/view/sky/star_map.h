#pragma once

#include "engine/gfx/device.h"

namespace lava {

/// The night sky as a cubemap: a galaxy in the colour, as sRGB, and the stars in the alpha.
kiln::Texture createStarMap(kiln::Device& device, int side);

} // namespace lava
