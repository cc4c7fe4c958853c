#include "lava/sim/simulation.h"

#include "lava/sim/rules.h"

namespace lava {
namespace {

State firstStateOf(const MatchRules& rules) {
    KILN_ASSERT(rules.seats >= 1 && rules.seats <= maxSeats);
    State state{.seats = rules.seats, .vacant = rules.vacant, .random = kiln::Random(rules.seed)};
    state.teams = rules.variants.has(Variant::Teams) && state.golemCount() > 2;
    beginRound(state, rules.arenas, rules.variants);
    return state;
}

} // namespace

Simulation::Simulation(MatchRules rules)
    : rules_(std::move(rules)), stage_(stageOf(0)), now_(stage_, firstStateOf(rules_)) {
    events_.reserve(256);
    followState();
}

void Simulation::step(const Commands& commands) {
    events_.clear();
    advance(commands);
    for (Event& event : events_) {
        event.tick = state().tick;
    }
}

void Simulation::advance(const Commands& commands) {
    State& state = now_.state;
    state.tick += 1;
    Tick tick{state, tuning(), arena(), rules_.variants, now_.ground, stage_->bodies, events_};

    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.golems[seat].alive) {
            // During the countdown a golem can only look around.
            const Command action = state.phase == Phase::Countdown ? Command{} : commands[seat];
            look(tick, seat, commands[seat]);
            move(tick, seat, action);
            startAttacks(tick, seat, action);
            runPower(tick, seat);
        } else if (state.occupied(seat)) {
            haunt(tick, seat, commands[seat]);
        }
    }
    state.commands = commands;
    workGround(tick);
    tick.bodies.moveGolems(state);
    applyShoves(tick);
    flyRocks(tick);
    tendPickups(tick);
    burnFallen(tick);
    if (advancePhase(tick, rules_.winsNeeded)) {
        beginRound(state, rules_.arenas, rules_.variants);
        events_.push_back({Event::Kind::RoundBegan});
        return followState();
    }
    const Ground next(arena(), suddenDeath(), state);
    followGround(tick, next);
    now_.ground = next;
    stage_->bodies.place(state, next);
}

void Simulation::restore(const State& state) {
    now_.state = state;
    events_.clear();
    followState();
}

void Simulation::retune(const Tuning& tuning) {
    rules_.tuning = tuning;
    stages_.clear();
    followState();
}

bool Simulation::prepareNextStage() {
    const int next = arenaAfter(state(), rules_.arenas);
    return stages_.prepare(next, [&] { return std::make_shared<Stage>(rules_, next); });
}

std::shared_ptr<const Stage> Simulation::nextStage() {
    return stageOf(arenaAfter(state(), rules_.arenas));
}

std::shared_ptr<Stage> Simulation::stageOf(int arena) {
    KILN_ASSERT(arena < std::ssize(rules_.arenas));
    return stages_.get(arena, [&] { return std::make_shared<Stage>(rules_, arena); });
}

// The world is brought to the state after every change, so what it answers never depends on its past.
void Simulation::followState() {
    stage_ = stageOf(state().arena);
    now_ = Snapshot(stage_, state());
    stage_->bodies.place(state(), ground());
}

} // namespace lava
