#pragma once

#include "robodash/sim/event.h"
#include "robodash/sim/state.h"

namespace robodash {

struct RunRules {
    std::uint32_t seed = 0;
    int firstSection = 1;
    /// Hits still knock the player about, but cost nothing.
    bool invulnerable = false;
    Tuning tuning = builtInTuning();
    /// In place of the one that the seed gives.
    std::optional<Build> build;
};

/// One run. The same rules and commands give the same state, bit for bit, on every target.
class Simulation {
public:
    explicit Simulation(const RunRules& rules);
    /// Begins in this section instead of a generated one.
    Simulation(const RunRules& rules, Section first);

    void tick(const Command& command);
    void retune(const Tuning& tuning);

    const RunRules& rules() const { return rules_; }
    const State& state() const { return state_; }
    const Stage& stage() const { return stage_; }
    /// Of the last tick.
    std::span<const Event> events() const { return events_; }

private:
    RunRules rules_;
    Stage stage_;
    State state_;
    std::vector<Event> events_;
};

} // namespace robodash
