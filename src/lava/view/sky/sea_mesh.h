#pragma once

#include "engine/gfx/device.h"

namespace lava {

/// For shaders/lava/lava.glsl: a jittered grid that is fine under the arena and coarse toward the horizon.
/// `half` is the number of cells from its middle to its edge.
kiln::Mesh buildSea(kiln::Device& device, int half);

} // namespace lava
