#pragma once

#include "engine/core/fixed_step.h"
#include "lava/match/match_observer.h"
#include "lava/sim/simulation.h"

namespace lava {

/// A simulation with its last few seconds of commands, states and events, through which it can be rolled
/// back.
class Timeline {
public:
    /// Enough for a replay, under which the match goes on.
    static constexpr int length = kiln::toTicks(8);
    /// More than a fight has, so that no tick allocates.
    static constexpr int eventsInTheNews = 256;

    struct Frame {
        /// Those that led to the state.
        Commands commands;
        std::shared_ptr<const Stage> stage;
        State state;
        std::vector<Event> events;
        /// Of this tick's events that have been news, in any of its simulations.
        std::vector<Event::Identity> told;

        Snapshot snapshot() const { return {stage, state}; }
    };

    explicit Timeline(Simulation simulation);

    /// At most `length - 1` ticks may be unconfirmed.
    void step(const Commands& commands);
    /// Changes a command of a tick that is not confirmed. A rollback to before that tick makes it count.
    void correct(int tick, int seat, const Command& command);
    /// Returns to a tick that is the confirmed one or later, and simulates again up to the newest.
    void rollBackTo(int tick);
    /// The same without simulating, so that the ticks after it can be stepped with other commands.
    void rewindTo(int tick);
    /// Forgets all that it has, and goes on from a state that is confirmed.
    void restart(const State& state);
    /// No command up to this tick will change.
    void confirm(int tick);

    /// Since `clearNews`.
    News news() const { return {fresh_, confirmed_}; }
    void clearNews();

    int oldestTick() const { return std::max(firstTick_, farthestTick_ - length + 1); }
    int newestTick() const { return simulation_.state().tick; }
    int confirmedTick() const { return confirmedTick_; }
    /// From the oldest to the newest.
    const Frame& at(int tick) const { return frames_[tick % length]; }

    const Simulation& simulation() const { return simulation_; }
    // These are the simulation's, and change no state.
    bool prepareNextStage() { return simulation_.prepareNextStage(); }
    std::shared_ptr<const Stage> nextStage() { return simulation_.nextStage(); }
    void retune(const Tuning& tuning) { simulation_.retune(tuning); }

private:
    void record();

    Simulation simulation_;
    std::vector<Frame> frames_{length};
    int firstTick_;
    int confirmedTick_;
    /// The farthest that has been simulated, whose events have been told.
    int farthestTick_;
    std::vector<Event> fresh_;
    std::vector<Event> confirmed_;
};

} // namespace lava
