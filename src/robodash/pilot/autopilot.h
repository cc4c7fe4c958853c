#pragma once

#include "robodash/pilot/duellist.h"
#include "robodash/pilot/planner.h"
#include "robodash/pilot/shopper.h"

namespace robodash {

/// Plays through ordinary commands, and about as fallibly as a person.
class Autopilot {
public:
    /// One that does not swap keeps the build it began with.
    explicit Autopilot(bool swaps = true, Duellist duellist = Duellist(0.12F))
        : swaps_(swaps), duellist_(duellist) {
        steps_.reserve(mostSteps);
        trial_.reserve(mostSteps);
    }

    /// Once a tick, before the simulation's.
    Command command(const Simulation& simulation);

private:
    /// In all but the rarest plan.
    static constexpr std::size_t mostSteps = 2048;

    Command travel(const Simulation& simulation, const Robot* foe);
    void replan(const Simulation& simulation);
    bool standsToFight(const Simulation& simulation, const Robot* foe);
    void dodge(const Simulation& simulation, Manoeuvre::Kind kind);

    bool swaps_;
    Duellist duellist_;
    Planner planner_;
    Shopper shopper_;
    std::vector<Step> steps_;
    std::vector<Step> trial_;
    std::size_t next_ = 0;
    kiln::Random random_;
    bool dodging_ = false;
    bool threatened_ = false;
    int foeTicks_ = 0;
    int fightTicks_ = 0;
    int farthest_ = 0;
    int stalledTicks_ = 0;
};

} // namespace robodash
