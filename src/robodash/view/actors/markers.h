#pragma once

#include "robodash/view/actors/actors.h"

namespace robodash {

/// The drones, and the marks on what a dash would wreck, on elites and on scrap that is worth double.
void drawMarkers(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const kiln::Rect& view);

} // namespace robodash
