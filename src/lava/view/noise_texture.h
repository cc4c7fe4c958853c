#pragma once

#include "engine/gfx/device.h"

namespace lava {

/// The repeating pattern behind the lava and the clouds. Red is the distance into a cell, green is soft
/// noise, blue is one random value for each cell, and alpha is the soft noise a little further on.
kiln::Texture createNoiseTexture(kiln::Device& device);

} // namespace lava
