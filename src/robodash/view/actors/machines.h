#pragma once

#include "robodash/view/actors/actors.h"

namespace robodash {

/// The three in this section's junction.
void drawMachines(kiln::SpriteBatch& batch, const Art& art, const Moment& moment);

} // namespace robodash
