#pragma once

#include "lava/sim/simulation.h"

namespace lava {

/// Whatever plays a seat: a person's device, a bot, another machine or a file.
class CommandSource {
public:
    virtual ~CommandSource() = default;

    /// Once before every step.
    virtual Command command(const Simulation& simulation) = 0;
};

} // namespace lava
