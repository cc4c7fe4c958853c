#pragma once

#include "robodash/run/ghosts/ghost.h"
#include "robodash/sim/simulation.h"

namespace robodash {

/// A ghost that runs beside the player.
struct Rival {
    enum class Kind { Best, Last };

    struct Sighting {
        /// As much of one as a picture needs, in the metres of the player's section.
        Robot robot;
        /// It took the other exit, and runs on ground that is not there.
        bool elsewhere = false;
    };

    Kind kind{};
    Ghost ghost;

    /// Where it was at the simulation's tick, less `ticksAgo`. Nothing before it begins or after it ends.
    std::optional<Sighting> sight(const Simulation& simulation, float ticksAgo = 0) const;
};

} // namespace robodash
