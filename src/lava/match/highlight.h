#pragma once

#include "lava/match/timeline.h"

namespace lava {

/// The stretch of a timeline that shows one knock-out.
struct Highlight {
    /// The KnockedOut event.
    Event fall;
    /// Where the victim was at `blowTick`.
    glm::vec3 struckAt{};
    int firstTick = 0;
    /// Of the hit that did it, or of a moment before an unforced fall.
    int blowTick = 0;
    int lastTick = 0;
};

/// The latest knock-out of the current round, if the timeline still holds it.
std::optional<Highlight> findHighlight(const Timeline& timeline);

} // namespace lava
