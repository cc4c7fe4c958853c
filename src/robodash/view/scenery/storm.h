#pragma once

#include "robodash/sim/storm.h"
#include "robodash/view/art.h"

namespace robodash {

/// The scrap storm: a churning wall over all that is left of its front. It reddens in a surge. `front` is
/// where that is between two ticks.
void drawStorm(kiln::SpriteBatch& batch, const Art& art, const kiln::Rect& view, const Storm& storm,
               float front, float seconds);

} // namespace robodash
