#include "lava/sim/simulation.h"

#include "lava/sim/rules.h"

namespace lava {

Simulation::Simulation(MatchRules rules)
    : rules_(std::move(rules)), tuning_(rules_.variants.applyTo(rules_.tuning)) {
    KILN_ASSERT(!rules_.arenas.empty() && rules_.seats >= 1 && rules_.seats <= maxSeats);
    events_.reserve(256);
    state_.seats = rules_.seats;
    state_.vacant = rules_.vacant;
    state_.teams = rules_.variants.has(Variant::Teams) && state_.golemCount() > 2;
    state_.random = kiln::Random(rules_.seed);
    beginRound(state_, rules_.arenas, rules_.variants);
    prepareStage();
}

void Simulation::step(const Commands& commands) {
    events_.clear();
    state_.tick += 1;
    Tick tick{state_, tuning_, arena(), rules_.variants, stage_->ground, stage_->bodies, events_};

    for (int seat = 0; seat < state_.seats; ++seat) {
        if (state_.golems[seat].alive) {
            // During the countdown a golem can only look around.
            const Command action = state_.phase == Phase::Countdown ? Command{} : commands[seat];
            look(state_.golems[seat], commands[seat]);
            move(tick, seat, action);
            startAttacks(tick, seat, action);
            runPower(tick, seat);
        } else if (state_.occupied(seat)) {
            haunt(tick, seat, commands[seat]);
        }
    }
    workGround(tick);
    tick.bodies.moveGolems(state_);
    applyShoves(tick);
    flyRocks(tick);
    tendPickups(tick);
    burnFallen(tick);
    if (advancePhase(tick, rules_.winsNeeded)) {
        beginRound(state_, rules_.arenas, rules_.variants);
        events_.push_back({Event::Kind::RoundBegan});
        return prepareStage();
    }
    const Ground next(arena(), suddenDeath(), state_);
    followGround(tick, next);
    stage_->ground = next;
    stage_->bodies.place(state_, next);
}

void Simulation::restore(const State& state) {
    state_ = state;
    events_.clear();
    prepareStage();
}

void Simulation::retune(const Tuning& tuning) {
    rules_.tuning = tuning;
    tuning_ = rules_.variants.applyTo(tuning);
    stage_.reset();
    draft_.reset();
    prepareStage();
}

int Simulation::nextArena() const {
    return arenaAfter(state_, rules_.arenas);
}

bool Simulation::prepareNextRound() {
    return nextArena() != state_.arena && draftOf(nextArena()).addPiece(rules_.arenas[nextArena()]);
}

Bodies& Simulation::draftOf(int arena) {
    if (!draft_ || draft_->arena != arena) {
        draft_ = Draft{arena, Bodies(tuning())};
    }
    return draft_->bodies;
}

// The world is brought to the state after every change, so what it answers never depends on its past.
void Simulation::prepareStage() {
    if (!stage_ || stage_->arena != state_.arena) {
        const SuddenDeath schedule(arena(), tuning());
        Bodies& bodies = draftOf(state_.arena);
        while (bodies.addPiece(arena())) {
        }
        stage_ = Stage{state_.arena, schedule, Ground(arena(), schedule, state_), std::move(bodies)};
        draft_.reset();
    }
    stage_->ground = Ground(arena(), suddenDeath(), state_);
    stage_->bodies.place(state_, ground());
}

} // namespace lava
