#pragma once

#include "robodash/gen/trap.h"
#include "robodash/view/actors/actors.h"

namespace robodash {

void drawTrap(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const Trap& trap);

} // namespace robodash
