#pragma once

#include "engine/net/rollback/input_log.h"

namespace kiln {

/// The leader's part: it decides which machines are present in each tick. One that keeps the others waiting
/// for half a second is left out until its inputs come in time again, so nobody can stop a match.
class Referee {
public:
    /// It begins by waiting for those of the log's last tick.
    Referee(const InputLog& log, int ownSlot);

    /// `able` are in the room and in this history. `holdingUp` have kept the leader waiting for `seconds`.
    void decide(InputLog& log, Machines able, Machines holdingUp, double seconds);
    /// Those who will be present in a tick that is not decided, unless they are late.
    Machines expectedAt(int tick) const;

private:
    struct Attendance {
        /// The first tick that waits for it.
        std::optional<int> from;
        /// Seconds of waiting that it has caused, less those that time has forgiven.
        double debt = 0;
    };

    int ownSlot_;
    std::array<Attendance, maxMachines> machines_;
};

} // namespace kiln
