#pragma once

#include "lava/sim/snapshot.h"
#include "lava/view/hud/theme.h"

namespace lava {

struct AnnouncerDesc {
    /// From the last tick toward the next.
    float blend = 0;
    /// Some views lie above others. A banner then goes on the seam between them, and so belongs to none.
    bool stacked = false;
    /// What the match is for, shown during its first countdown.
    std::string_view title;
    std::string_view aim;
};

/// What everyone is told at once, across all the views: the countdown, sudden death, overtime and the winner.
void drawAnnouncements(const Theme& theme, const Snapshot& snapshot, const AnnouncerDesc& desc);
/// Once a round is over. It goes over the celebration and the replay alike.
void drawScoreboard(const Theme& theme, const Snapshot& snapshot, float blend);

/// What is left of a view's area while a banner is on the seam.
Area clearOfSeam(Area area, const Snapshot& snapshot, const kiln::Rect& screen);

} // namespace lava
