#pragma once

#include "lava/screens/context.h"

namespace lava {

/// Shows a replay, or has an arena edited or played next; or tells the player why not.
void takeDroppedFile(Context& context, const kiln::DroppedFile& file);

} // namespace lava
