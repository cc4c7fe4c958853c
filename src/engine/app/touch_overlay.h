#pragma once

#include "engine/app/game.h"

namespace kiln {

/// The stick, a named button for each action that has one and that the game offers, and pause.
void drawTouchControls(const Media& media, const Game& game);
/// For a help page: the buttons in miniature, with the one of action `lit` bright.
void drawTouchMap(Canvas& canvas, std::span<const Action> actions, int lit, const Rect& rect);

} // namespace kiln
