#pragma once

#include "lava/sim/snapshot.h"
#include "lava/view/hud/theme.h"

namespace lava {

/// What everyone is told at once, across all the views: the countdown, sudden death and the scores.
void drawAnnouncements(const Theme& theme, const Snapshot& snapshot, float blend);

} // namespace lava
