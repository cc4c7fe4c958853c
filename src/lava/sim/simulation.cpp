#include "lava/sim/simulation.h"

#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {

Simulation::Simulation(MatchRules rules) : rules_(std::move(rules)) {
    KILN_ASSERT(!rules_.arenas.empty() && rules_.seats >= 1 && rules_.seats <= maxSeats);
    state_.seats = rules_.seats;
    state_.random = kiln::Random(rules_.seed);
    beginRound(state_, rules_.arenas);
    prepareStage();
}

void Simulation::step(const Commands& commands) {
    events_.clear();
    state_.tick += 1;
    Tick tick{state_, rules_.tuning, arena(), stage_->suddenDeath, stage_->bodies, events_};

    for (int seat = 0; seat < state_.seats; ++seat) {
        if (state_.golems[seat].alive) {
            // During the countdown a golem can only look around.
            const Command action = state_.phase == Phase::Countdown ? Command{} : commands[seat];
            look(state_.golems[seat], commands[seat]);
            move(tick, seat, action);
            startAttacks(tick, seat, action);
        }
    }
    tick.bodies.moveGolems(state_);
    applyShoves(tick);
    flyRocks(tick);
    burnFallen(tick);
    if (advancePhase(tick, rules_.winsNeeded)) {
        beginRound(state_, rules_.arenas);
        events_.push_back({Event::Kind::RoundBegan});
    }
    prepareStage();
}

void Simulation::restore(const State& state) {
    state_ = state;
    events_.clear();
    prepareStage();
}

void Simulation::retune(const Tuning& tuning) {
    rules_.tuning = tuning;
    stage_.reset();
    prepareStage();
}

float Simulation::lavaLevel() const {
    return suddenDeath().lavaLevel(kiln::toSeconds(state_.clock));
}

// The world is brought to the state after every change, so what it answers never depends on its past.
void Simulation::prepareStage() {
    if (!stage_ || stage_->arena != state_.arena) {
        stage_ = Stage{state_.arena, SuddenDeath(arena(), tuning()), Bodies(arena(), tuning())};
    }
    stage_->bodies.place(state_, stage_->suddenDeath);
}

} // namespace lava
