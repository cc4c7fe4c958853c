#pragma once

#include "lava/match/timeline.h"

namespace lava {

/// The stretch of a timeline that shows one knock-out.
struct Highlight {
    /// In ticks before the fall: how far back its blow is looked for, and where it is taken to be if there is
    /// none.
    static constexpr int longestFlight = kiln::toTicks(2.6F);
    static constexpr int unforcedFall = kiln::toTicks(0.9F);

    /// The KnockedOut event.
    Event fall;
    /// Where the victim was at `blowTick`.
    glm::vec3 struckAt{};
    int firstTick = 0;
    /// Of the hit that did it, or of a moment before an unforced fall.
    int blowTick = 0;
    int lastTick = 0;
};

inline bool isBlowTo(int seat, const Event& event) {
    return event.seat == seat && (event.kind == Event::Kind::Hit || event.kind == Event::Kind::Glanced);
}

/// The latest knock-out of the current round, if the timeline still holds it.
std::optional<Highlight> findHighlight(const Timeline& timeline);

} // namespace lava
