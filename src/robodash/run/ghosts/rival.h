#pragma once

#include "robodash/run/ghosts/ghost.h"
#include "robodash/run/progress/unlocks.h"
#include "robodash/sim/simulation.h"

namespace robodash {

/// A ghost that runs beside the player.
struct Rival {
    /// The player's own runs, one from a friend's file, and someone who is running now.
    enum class Kind { Best, Last, Friend, Racer };

    struct Sighting {
        /// As much of one as a picture needs, in the metres of the player's section.
        Robot robot;
        /// It took the other exit, and runs on ground that is not there.
        bool elsewhere = false;
    };

    Kind kind{};
    Ghost ghost;
    /// A racer's colour, and which of its poses it is at.
    Paint paint{};
    float playhead = 0;

    /// Where it was at the simulation's tick, less `ticksAgo`. Nothing before it begins or after it ends.
    std::optional<Sighting> sight(const Simulation& simulation, float ticksAgo = 0) const;
};

} // namespace robodash
