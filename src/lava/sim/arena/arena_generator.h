#pragma once

#include "lava/sim/arena/arena.h"

namespace lava {

/// The text of an arena file. It is the same from all four sides, so no spawn is better than another.
std::string describeRandomArena(std::uint32_t seed);
Arena generateArena(std::uint32_t seed);

} // namespace lava
