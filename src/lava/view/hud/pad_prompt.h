#pragma once

#include "lava/match/seat.h"
#include "lava/view/hud/theme.h"

namespace lava {

/// Names every golem that needs a pad, and any whose pad has come back and may be the wrong one. Returns
/// false if there is none. The second line goes toward the middle of the screen.
bool drawPadPrompts(const kiln::Media& media, const Theme& theme, std::span<const Seat> seats,
                    float percentDown);

} // namespace lava
