#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

using kiln::toTicks;

// In m/s: enough to clear the ground from the lava's usual level.
constexpr float victoryBounce = 20;

void enter(State& state, Phase phase) {
    state.phase = phase;
    state.phaseTicks = 0;
}

// A golem on its own is practising, and goes on until it falls.
bool isContested(const State& state) {
    for (int seat = 0; seat < state.seats; ++seat) {
        for (int other = 0; other < state.seats; ++other) {
            if (state.golems[seat].alive && (state.seats == 1 || state.isRival(seat, other))) {
                return true;
            }
        }
    }
    return false;
}

void runCountdown(Tick& tick) {
    const int left = ticksOfCountdown(tick.state, tick.stage) - (tick.state.phaseTicks - 1);
    if (left <= 1) {
        enter(tick.state, Phase::Fight);
        tick.events.push_back({Event::Kind::FightBegan});
    } else if (left % kiln::ticksPerSecond == 0) {
        tick.events.push_back({.kind = Event::Kind::Countdown, .count = left / kiln::ticksPerSecond});
    }
}

void runClock(Tick& tick) {
    State& state = tick.state;
    if (++state.clock == toTicks(tick.tuning.suddenDeathStart)) {
        tick.events.push_back({Event::Kind::SuddenDeath});
    }
    for (int seat = 0; seat < state.seats; ++seat) {
        const Golem& golem = state.golems[seat];
        state.scores[seat].ticksAlive += golem.alive ? 1 : 0;
        state.scores[seat].ticksAloft += golem.alive && !golem.grounded() ? 1 : 0;
    }
}

int survivorOf(const State& state) {
    const auto* found = std::ranges::find_if(state.golems, &Golem::alive);
    return found == state.golems.end() ? noSeat : static_cast<int>(found - state.golems.begin());
}

void endRound(Tick& tick, int winner) {
    State& state = tick.state;
    state.winner = winner;
    for (int seat = 0; seat < state.seats; ++seat) {
        state.scores[seat].wins += state.hasWon(seat) ? 1 : 0;
    }
    enter(state, Phase::RoundOver);
    tick.events.push_back({Event::Kind::RoundEnded, state.winner});
}

void judgeFight(Tick& tick) {
    State& state = tick.state;
    const Stage& stage = tick.stage;
    const int left = ticksLeft(state, stage);
    if (stage.mode == Mode::LastGolem) {
        if (!isContested(state)) {
            enter(state, Phase::Deciding);
        }
    } else if (stage.mode == Mode::Trial) {
        if (courseIsOver(tick)) {
            endRound(tick,
                     stage.course.medalFor(stage.course.result(state)) != Medal::None ? state.loner : noSeat);
        }
    } else if (const int leader = left <= 0 ? leaderOf(state, stage.mode) : noSeat;
               leader != noSeat || -left >= toTicks(tick.tuning.overtimeSeconds)) {
        endRound(tick, leader);
    } else if (left == 0) {
        tick.events.push_back({Event::Kind::Overtime});
    }
}

void creditKnockOut(State& state, int seat) {
    const Golem& golem = state.golems[seat];
    if (golem.attacker == noSeat) {
        state.scores[seat].falls += 1;
        return;
    }
    Score& score = state.scores[golem.attacker];
    score.knockOuts += 1;
    score.combo = std::exchange(score.comboTick, golem.struckAt) == golem.struckAt ? score.combo + 1 : 1;
    score.bestCombo = std::max(score.bestCombo, score.combo);
}

} // namespace

void beginRound(State& state, const MatchRules& rules) {
    state.clock = 0;
    state.winner = noSeat;
    state.rocks.clear();
    state.pickups.fill(noSite);
    state.trodden = {};
    state.tilt = {};
    enter(state, Phase::Countdown);
    placeGolems(state, rules);
}

void burnFallen(Tick& tick) {
    State& state = tick.state;
    const bool timeIsUp = state.phase == Phase::Fight && state.clock >= toTicks(tick.tuning.roundLimit);
    for (int seat = 0; seat < state.seats; ++seat) {
        Golem& golem = state.golems[seat];
        golem.alive = golem.alive && !(state.phase == Phase::Fight && state.commands[seat].skip);
        if (!golem.alive || !(timeIsUp || tick.bodies.inLava(seat))) {
            continue;
        }
        if (state.undecided() || state.phase == Phase::Warmup) {
            golem.alive = false;
            creditKnockOut(state, seat);
            tick.events.push_back({Event::Kind::KnockedOut, seat, golem.attacker, golem.position});
        } else if (golem.velocity.y < victoryBounce / 2) {
            golem.launch(victoryBounce);
            tick.events.push_back({.kind = Event::Kind::Bounced, .seat = seat, .position = golem.position});
        }
    }
}

bool advancePhase(Tick& tick, int stageCount) {
    State& state = tick.state;
    state.phaseTicks += 1;
    switch (state.phase) {
    case Phase::Countdown:
        runCountdown(tick);
        break;
    case Phase::Fight:
        runClock(tick);
        judgeFight(tick);
        break;
    case Phase::Deciding:
        runClock(tick);
        if (state.phaseTicks >= toTicks(tick.tuning.decidingSeconds)) {
            endRound(tick, survivorOf(state));
        }
        break;
    case Phase::RoundOver:
        if (state.phaseTicks < ticksOfScores(state, tick.stage) &&
            std::ranges::none_of(state.commands, &Command::skip)) {
            break;
        }
        if (!endsMatch(state, tick.stage)) {
            state.round += 1;
            state.arena = (state.arena + 1) % stageCount;
            return true;
        }
        enter(state, Phase::MatchOver);
        tick.events.push_back({Event::Kind::MatchEnded, state.winner});
        break;
    case Phase::Warmup:
        if (runWarmUp(tick)) {
            state.scores = {};
            return true;
        }
        break;
    case Phase::MatchOver:
        break;
    }
    return false;
}

} // namespace lava
