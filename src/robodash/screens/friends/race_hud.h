#pragma once

#include "robodash/race/race.h"
#include "robodash/view/hud/theme.h"

namespace robodash {

/// The countdown, and a bar with a dot for each racer.
void drawRaceHud(const Theme& theme, const Race& race);
/// A racer's colour as a disc. The player's own has a white ring.
void drawRacerDot(const Theme& theme, glm::vec2 center, float size, int lane, bool own);

} // namespace robodash
