#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// Spends a pilot's scrap in each junction, through ordinary commands.
class Shopper {
public:
    /// Once a tick. Nothing if it has no errand, and the pilot is to travel on.
    std::optional<Command> command(const Simulation& simulation);

private:
    int section_ = 0;
    int ticksHere_ = 0;
};

} // namespace robodash
