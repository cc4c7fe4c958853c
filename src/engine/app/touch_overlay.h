#pragma once

#include "engine/app/game.h"

namespace kiln {

/// The stick, a named button for each action that has one and that the game offers, and pause.
void drawTouchControls(const Media& media, const Game& game);
/// In portrait, where menus are small.
void drawSidewaysHint(const Media& media);

} // namespace kiln
