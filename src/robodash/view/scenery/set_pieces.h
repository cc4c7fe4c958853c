#pragma once

#include "robodash/view/actors/actors.h"

namespace robodash {

/// Where in the picture's order a part of a set piece goes.
enum class Plane { BehindGround, OverGround, OverRobots };

/// One plane of the section's set piece, if it has one and that is in view.
void drawSetPiece(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const Section& section,
                  const kiln::Rect& view, Plane plane);

} // namespace robodash
