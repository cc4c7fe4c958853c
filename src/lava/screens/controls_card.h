#pragma once

#include "lava/sim/variants.h"
#include "lava/view/theme.h"

namespace lava {

/// The controls for the keyboard, a second player at it and a gamepad; or, on a touch screen, for touch and
/// a gamepad. `middle` is in percent of the stage.
void drawControlsCard(const Theme& theme, const Area& stage, glm::vec2 middle, const Variants& variants = {});

} // namespace lava
