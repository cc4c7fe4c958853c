#pragma once

#include "robodash/pilot/planner.h"
#include "robodash/sim/simulation.h"

namespace robodash {

/// Plays through ordinary commands, and about as fallibly as a person.
class Autopilot {
public:
    /// One that does not swap keeps the build it began with.
    explicit Autopilot(bool swaps = true) : swaps_(swaps) {}

    /// Once a tick, before the simulation's.
    Command command(const Simulation& simulation);

private:
    Command travel(const Simulation& simulation, const Robot* foe);
    bool standsToFight(const State& state, const Robot* foe);
    void dodge(const Course& course, const Runner& runner, Manoeuvre::Kind kind);
    void follow(std::vector<Step> steps);

    bool swaps_;
    std::vector<Step> steps_;
    std::size_t next_ = 0;
    kiln::Random random_;
    bool dodging_ = false;
    bool threatened_ = false;
    int foeTicks_ = 0;
    int fightTicks_ = 0;
};

} // namespace robodash
