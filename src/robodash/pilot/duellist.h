#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// The autopilot's footwork in a lair. It knows what a player who has learnt the guardian knows: where the
/// shots will go, and what a signal means.
class Duellist {
public:
    /// `lapses` is the share of the time in which it overlooks every danger.
    explicit Duellist(float lapses) : lapses_(lapses) {}

    /// Once a tick during a duel. It leaves the arms and the aim alone.
    Command command(const Simulation& simulation);

    /// What it means to do for the next moment.
    struct Intent {
        /// -1, 0 or 1.
        int direction = 0;
        /// In ticks from now; never, if negative.
        int jumpAt = -1;
        int dashAt = -1;

        Command at(int tick) const;
    };

private:
    float lapses_;
    kiln::Random random_;
    Intent intent_;
    int intentTicks_ = 0;
    int blindTicks_ = 0;
};

} // namespace robodash
