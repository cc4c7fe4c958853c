#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// The commands since the last junction but one, from which the end of a run can be played again. It is never
/// saved.
class CommandLog {
public:
    explicit CommandLog(const Checkpoint& start);

    /// After the tick that the command was for.
    void add(const Command& command, const Simulation& simulation);

    /// The latest from which this tick can be reached, or else the earliest.
    const Checkpoint& checkpointBefore(int tick) const { return tick >= latest_.tick ? latest_ : earlier_; }
    /// The one that follows the state of this tick. Past the end, nothing is pressed.
    Command after(int tick) const;

private:
    Checkpoint earlier_;
    Checkpoint latest_;
    std::vector<Command> commands_;
};

} // namespace robodash
