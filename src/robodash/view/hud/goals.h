#pragma once

// Missions and unlocks, as the HUD, the results and the workshop all show them.

#include "robodash/run/progress/workshop.h"
#include "robodash/view/hud/theme.h"

namespace robodash {

std::pmr::string describe(const Theme& theme, const Mission& mission);
std::pmr::string describe(const Theme& theme, const Goal& goal);
/// Such as "Robot: Pogo".
std::pmr::string describe(const Theme& theme, const Unlock& unlock);

/// The words at the top of `rect` and how far it has got beside them, over a bar along the bottom.
void drawProgress(const Theme& theme, const kiln::Rect& rect, std::string_view words, int reached,
                  int target);
/// The active ones, one under another.
void drawMissions(const Theme& theme, const kiln::Rect& rect, const Workshop& workshop);

} // namespace robodash
