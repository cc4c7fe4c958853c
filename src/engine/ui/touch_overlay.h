#pragma once

#include "engine/ui/canvas.h"
#include "engine/ui/texts.h"

namespace kiln {

/// The stick, a named button for each action that has one and that the game offers, and pause.
void drawTouchControls(Canvas& canvas, const Texts& texts, const TouchControls& touch,
                       std::span<const Action> actions, const std::function<bool(int action)>& offered);
/// For a help page: the buttons in miniature, with the one of action `lit` bright.
void drawTouchMap(Canvas& canvas, std::span<const Action> actions, int lit, const Rect& rect);

} // namespace kiln
