#pragma once

#include "lava/screens/context.h"

namespace lava {

/// Has the next match played in it, or tells the player why not.
void takeDroppedArena(Context& context, const kiln::DroppedFile& file);

} // namespace lava
