#pragma once

#include "lava/sim/simulation.h"
#include "lava/view/theme.h"

namespace lava {

/// After a round is won. The replay comes at this moment.
inline constexpr float secondsBeforeScores = 0.9F;

/// What everyone is told at once, across all the views: the countdown, sudden death and the scores.
void drawAnnouncements(const Theme& theme, const Simulation& simulation, float blend);

} // namespace lava
