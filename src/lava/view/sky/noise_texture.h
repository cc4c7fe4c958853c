#pragma once

#include "engine/gfx/device.h"

namespace lava {

/// The repeating pattern behind the lava. Red is the distance into a cell, green is soft
/// noise, and blue is one random value for each cell.
kiln::Texture createNoiseTexture(kiln::Device& device);

} // namespace lava
