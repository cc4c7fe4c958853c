#pragma once

#include "lava/sim/event.h"
#include "lava/sim/snapshot.h"
#include "lava/sim/stage_cache.h"

#include <span>

namespace lava {

/// A whole match. The same rules and commands give the same state, bit for bit, on every target.
class Simulation {
public:
    explicit Simulation(MatchRules rules);

    void step(const Commands& commands);
    /// Returns to a state that this match was in, or sets up any other.
    void restore(const State& state);
    void retune(const Tuning& tuning);

    /// Builds a little of the next round's stage, so that less is left for the step that begins it. No result
    /// depends on it. Returns false once there is nothing left to do.
    bool prepareNextStage();
    /// Does whatever is left.
    std::shared_ptr<const Stage> nextStage();
    int stagesBuilt() const { return stages_.builds(); }

    const Snapshot& snapshot() const { return now_; }
    const State& state() const { return now_.state; }
    /// Of the last step.
    std::span<const Event> events() const { return events_; }

    const MatchRules& rules() const { return rules_; }
    /// As the variants leave it.
    const Tuning& tuning() const { return stage_->tuning; }
    const Arena& arena() const { return stage_->arena; }
    const SuddenDeath& suddenDeath() const { return stage_->suddenDeath; }
    const Ground& ground() const { return now_.ground; }
    float lavaLevel() const { return ground().lavaLevel(); }
    /// For seeing what a line meets. Hits are tagged as `layer` says.
    const kiln::physics3d::World& world() const { return stage_->bodies.world(); }

private:
    std::shared_ptr<Stage> stageOf(int arena);
    void advance(const Commands& commands);
    void followState();

    MatchRules rules_;
    StageCache<Stage> stages_;
    /// The snapshot's, whose bodies only the simulation may move.
    std::shared_ptr<Stage> stage_;
    Snapshot now_;
    std::vector<Event> events_;
};

} // namespace lava
