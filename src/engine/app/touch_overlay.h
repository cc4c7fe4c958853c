#pragma once

#include "engine/app/texts.h"
#include "engine/input/touch_controls.h"
#include "engine/ui/canvas.h"

namespace kiln {

/// The stick, a named button for each action that has one, and pause.
void drawTouchControls(Canvas& canvas, const Texts& texts, const TouchControls& touch,
                       std::span<const Action> actions);

} // namespace kiln
