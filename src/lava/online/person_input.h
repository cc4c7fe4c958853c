#pragma once

#include "engine/net/rollback/rollback_game.h"
#include "lava/sim/command.h"

namespace lava {

/// One person's share of their machine's input.
struct PersonInput {
    /// They have joined, and have a golem or want one.
    bool here = false;
    /// False while they are in a menu, have lost their pad or have hidden the game.
    bool steering = false;
    bool votesToSkip = false;
    Command command{};

    void write(kiln::MachineInput& input, int profile) const;
    /// Any bytes give a valid one.
    static PersonInput read(const kiln::MachineInput& input, int profile);
};

} // namespace lava
