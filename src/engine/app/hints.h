#pragma once

#include "engine/app/game.h"

namespace kiln {

/// Keeps the corner of the page's fullscreen button free, and says, where they apply, that sound needs a
/// click and that a phone should be turned. `playing` is as in Game.
void drawHints(const Media& media, bool playing);

} // namespace kiln
