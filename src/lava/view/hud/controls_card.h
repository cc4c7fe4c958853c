#pragma once

#include "lava/sim/variants.h"
#include "lava/view/hud/theme.h"

namespace lava {

/// The controls for the keyboard, a second player at it and a gamepad; or, on a touch screen, for touch and
/// a gamepad. `middle` is in percent of the safe area.
void drawControlsCard(const Theme& theme, const Area& safe, glm::vec2 middle, const Variants& variants = {});

} // namespace lava
