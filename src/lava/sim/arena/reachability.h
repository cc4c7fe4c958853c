#pragma once

#include "lava/sim/arena/arena.h"

namespace lava {

/// Whether plain single jumps lead from every spawn to every other, over ground that does not travel.
bool connectsSpawns(const Arena& arena);

/// The pieces that a bot at the first spawn finds no way onto, by jumps, geysers and ground that travels.
std::vector<int> findUnreachablePieces(const Arena& arena);

} // namespace lava
