#pragma once

#include "robodash/view/hud/theme.h"

namespace robodash {

/// What the player stands at, beside the part it would replace, with the button that takes it.
/// `top` is in percent of the safe area.
void drawOffer(const Theme& theme, const Simulation& simulation, const Loot& loot, float top);

/// Likewise for the machine that the player stands at.
void drawService(const Theme& theme, const Simulation& simulation, Service service, float top);

/// The four parts in a column, each with its name and what it does.
void drawBuild(const Theme& theme, const Area& safe, const kiln::Rect& rect, const Build& build);

} // namespace robodash
