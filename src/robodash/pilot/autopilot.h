#pragma once

#include "robodash/pilot/duellist.h"
#include "robodash/pilot/planner.h"
#include "robodash/pilot/shopper.h"
#include "robodash/pilot/skill.h"

namespace robodash {

/// Plays through ordinary commands, and about as fallibly as a person.
class Autopilot {
public:
    /// One that does not swap keeps the build it began with.
    explicit Autopilot(bool swaps = true, const Skill& skill = {})
        : swaps_(swaps), skill_(skill), duellist_(skill.lapses) {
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
    void considerFaltering(const Simulation& simulation);
    /// Onward, in place of the plan, if it would end safely.
    void attempt(const Simulation& simulation, Manoeuvre::Kind kind);

    bool swaps_;
    Skill skill_;
    Duellist duellist_;
    Planner planner_;
    Shopper shopper_;
    std::vector<Step> steps_;
    std::vector<Step> trial_;
    std::size_t next_ = 0;
    kiln::Random random_;
    bool attempting_ = false;
    /// Whether a threat was in sight, for each of the last ticks. The latest is the lowest bit.
    std::uint64_t sightings_ = 0;
    /// While these last it stands still, or runs blindly on.
    int falterTicks_ = 0;
    bool blundering_ = false;
    bool faltered_ = false;
    bool wreckable_ = false;
    bool seizing_ = false;
    bool threatened_ = false;
    int foeTicks_ = 0;
    int fightTicks_ = 0;
    int farthest_ = 0;
    int stalledTicks_ = 0;
};

} // namespace robodash
