#pragma once

#include "robodash/gen/section.h"
#include "robodash/view/hud/theme.h"

namespace robodash {

/// The middle of the board that labels an exit.
glm::vec2 boardOf(Lane lane);
/// The boards with their icons, and the doors. `shut` goes from 0 to 1 once an exit has been taken.
void drawExits(kiln::SpriteBatch& batch, const Art& art, const Fork& fork, float shut, float seconds);
/// The words on one board, whose middle is at this pixel.
void drawBranch(const Theme& theme, Branch branch, glm::vec2 center, float metre);

} // namespace robodash
