#include "lava/sim/simulation.h"

#include "lava/sim/rules.h"

namespace lava {
namespace {

State firstStateOf(const MatchRules& rules) {
    KILN_ASSERT(rules.seats >= 1 && rules.seats <= maxSeats);
    State state{.round = 1, .seats = rules.seats, .vacant = rules.vacant, .random = kiln::Random(rules.seed)};
    state.teams = rules.variants.has(Variant::Teams) && state.golemCount() > 2;
    state.loner = rules.mode == Mode::Trial ? rules.hero : noSeat;
    beginRound(state, rules);
    state.phase = rules.warmUp ? Phase::Warmup : state.phase;
    return state;
}

// One that may not act can still look around.
Command allowedPart(const Tick& tick, int seat, Command command) {
    const Phase phase = tick.state.phase;
    if (phase == Phase::Countdown || (phase == Phase::Warmup && seat != tick.stage.hero)) {
        return {};
    }
    if (phase == Phase::RoundOver && tick.state.golems[seat].grounded()) {
        // It stands for the camera, but may jump for joy.
        return {.jump = command.jump};
    }
    command.jump = command.jump && (seat != tick.state.loner || tick.stage.course.canJump);
    return command;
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
    Tick tick{state, *stage_, tuning(), arena(), stage_->variants, now_.ground, stage_->bodies, events_};

    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.golems[seat].alive) {
            const Command action = allowedPart(tick, seat, commands[seat]);
            look(tick, seat, commands[seat]);
            state.scores[seat].hasActed |= action.acts();
            if (rules_.sheltered[seat] && !state.scores[seat].hasActed && state.phase == Phase::Fight) {
                state.golems[seat].protection = kiln::toTicks(tuning().protectionSeconds);
            }
            move(tick, seat, action);
            startAttacks(tick, seat, action);
            runPower(tick, seat);
        } else if (state.occupied(seat) && (rules_.mode != Mode::LastGolem || state.phase == Phase::Warmup)) {
            respawn(tick, seat);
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
    tendCrown(tick);
    if (rules_.mode == Mode::Trial) {
        tendCourse(tick);
    }
    if (advancePhase(tick, rules_.stageCount())) {
        beginRound(state, rules_);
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
    const int next = (state().arena + 1) % rules_.stageCount();
    return stages_.prepare(next, [&] { return std::make_shared<Stage>(rules_, next); });
}

std::shared_ptr<const Stage> Simulation::nextStage() {
    return stageOf((state().arena + 1) % rules_.stageCount());
}

std::shared_ptr<Stage> Simulation::stageOf(int arena) {
    KILN_ASSERT(arena < rules_.stageCount());
    return stages_.get(arena, [&] { return std::make_shared<Stage>(rules_, arena); });
}

// The world is brought to the state after every change, so what it answers never depends on its past.
void Simulation::followState() {
    stage_ = stageOf(state().arena);
    now_ = Snapshot(stage_, state());
    stage_->bodies.place(state(), ground());
}

} // namespace lava
