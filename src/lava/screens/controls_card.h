#pragma once

#include "lava/view/theme.h"

namespace lava {

/// The keys and buttons, on a panel 92 by 56 of the stage's units. `middle` is in percent.
void drawControlsCard(const Theme& theme, const Area& stage, glm::vec2 middle);

} // namespace lava
