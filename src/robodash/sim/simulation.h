#pragma once

#include "robodash/sim/event.h"
#include "robodash/sim/setup/checkpoint.h"

namespace robodash {

/// One run. The same rules and commands give the same state, bit for bit, on every target.
class Simulation {
public:
    explicit Simulation(const RunRules& rules);
    /// Goes on from a junction.
    Simulation(const RunRules& rules, const Checkpoint& checkpoint);
    /// Begins in this section instead of a generated one.
    Simulation(const RunRules& rules, Section first);

    void tick(const Command& command);
    void retune(const Tuning& tuning);

    /// Their tuning is the one in force, as the twist and the assists have changed it.
    const RunRules& rules() const { return rules_; }
    /// The last one passed, or the start.
    const Checkpoint& checkpoint() const { return checkpoint_; }
    const State& state() const { return state_; }
    const Stage& stage() const { return stage_; }
    /// Of the last tick.
    std::span<const Event> events() const { return events_; }

private:
    Simulation(const RunRules& rules, const Checkpoint& checkpoint, Section section);

    void crossJunction();

    RunRules rules_;
    Checkpoint checkpoint_;
    Stage stage_;
    State state_;
    std::vector<Event> events_;
};

} // namespace robodash
