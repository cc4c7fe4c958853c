#pragma once

#include "lava/sim/bodies.h"
#include "lava/sim/event.h"
#include "lava/sim/variants.h"

#include <span>

namespace lava {

struct MatchRules {
    std::uint32_t seed = 0;
    int seats = maxSeats;
    std::bitset<maxSeats> vacant{};
    int winsNeeded = 5;
    /// Played in turn; at least one.
    std::vector<Arena> arenas;
    Tuning tuning;
    Variants variants;
};

/// A whole match. The same rules and commands give the same state, bit for bit, on every target.
class Simulation {
public:
    explicit Simulation(MatchRules rules);

    void step(const Commands& commands);
    /// Returns to a state that this match was in, or sets up any other.
    void restore(const State& state);
    void retune(const Tuning& tuning);
    /// Builds a little of the next round's physics, so that less is left for the step that begins it. No
    /// result depends on it. Returns false once there is nothing left to do.
    bool prepareNextRound();

    const State& state() const { return state_; }
    /// Of the last step.
    std::span<const Event> events() const { return events_; }

    const MatchRules& rules() const { return rules_; }
    /// As the variants leave it.
    const Tuning& tuning() const { return tuning_; }
    const Arena& arena() const { return rules_.arenas[state_.arena]; }
    /// The index of the next round's.
    int nextArena() const;
    const SuddenDeath& suddenDeath() const { return stage_->suddenDeath; }
    const Ground& ground() const { return stage_->ground; }
    float lavaLevel() const { return ground().lavaLevel(); }
    /// For seeing what a line meets. Hits are tagged as `layer` says.
    const kiln::physics3d::World& world() const { return stage_->bodies.world(); }

private:
    /// What is worked out from the state, the arena and the tuning.
    struct Stage {
        int arena = 0;
        SuddenDeath suddenDeath;
        Ground ground;
        Bodies bodies;
    };

    /// An arena's bodies, perhaps not yet with all of its pieces.
    struct Draft {
        int arena = 0;
        Bodies bodies;
    };

    void prepareStage();
    Bodies& draftOf(int arena);

    MatchRules rules_;
    Tuning tuning_;
    State state_;
    std::optional<Stage> stage_;
    std::optional<Draft> draft_;
    std::vector<Event> events_;
};

} // namespace lava
