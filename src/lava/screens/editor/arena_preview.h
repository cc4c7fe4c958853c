#pragma once

#include "lava/view/world_view.h"

namespace lava {

/// Shows an arena at rest and in daylight, with a golem on each of the first spawns. It need not be playable.
void showArena(WorldView& world, Arena arena, const Tuning& tuning);
/// In place of the world view's own `animate`.
void animateArena(WorldView& world, float seconds);

} // namespace lava
