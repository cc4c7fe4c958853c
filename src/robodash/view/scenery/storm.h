#pragma once

#include "robodash/view/art.h"

namespace robodash {

/// The scrap storm: a churning wall whose face is at `front`, over all that is left of it.
void drawStorm(kiln::SpriteBatch& batch, const Art& art, const kiln::Rect& view, float front, float seconds);

} // namespace robodash
