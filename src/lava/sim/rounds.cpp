#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

using kiln::toTicks;

// A little down, so that a player starts with the ground under them in view.
constexpr float startingPitch = kiln::radians(-6);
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
            if (state.golems[seat].alive && (state.seats == 1 || state.canHit(seat, other))) {
                return true;
            }
        }
    }
    return false;
}

// Whoever is last gets one, or two when far behind.
int shieldFor(const State& state, int seat) {
    const int wins = state.scores[seat].wins;
    int behind = 0;
    for (int other = 0; other < state.seats; ++other) {
        if (state.occupied(other) && state.scores[other].wins < wins) {
            return 0;
        }
        behind = std::max(behind, state.scores[other].wins - wins);
    }
    return std::min(2, behind);
}

void runCountdown(Tick& tick) {
    const int ticksLeft = toTicks(tick.tuning.countdownSeconds) - (tick.state.phaseTicks - 1);
    if (ticksLeft <= 1) {
        enter(tick.state, Phase::Fight);
        tick.events.push_back({Event::Kind::FightBegan});
    } else if (ticksLeft % kiln::ticksPerSecond == 0) {
        tick.events.push_back({.kind = Event::Kind::Countdown, .count = ticksLeft / kiln::ticksPerSecond});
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

void endRound(Tick& tick) {
    State& state = tick.state;
    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.golems[seat].alive) {
            state.winner = seat;
        }
    }
    for (int seat = 0; seat < state.seats; ++seat) {
        state.scores[seat].wins += state.hasWon(seat) ? 1 : 0;
    }
    enter(state, Phase::RoundOver);
    tick.events.push_back({Event::Kind::RoundEnded, state.winner});
}

} // namespace

int arenaAfter(const State& state, std::span<const Arena> arenas) {
    return state.round == 0 ? 0 : (state.arena + 1) % static_cast<int>(arenas.size());
}

void beginRound(State& state, std::span<const Arena> arenas, const Variants& variants) {
    state.arena = arenaAfter(state, arenas);
    state.round += 1;
    state.clock = 0;
    state.winner = noSeat;
    state.rocks.clear();
    state.pickups.fill(noSite);
    state.trodden = {};
    state.tilt = {};
    enter(state, Phase::Countdown);

    // The golems are spread evenly over the spawns, from a random first one and in a random order.
    const std::vector<glm::vec3>& spawns = arenas[state.arena].spawns;
    const auto spawnCount = static_cast<int>(spawns.size());
    const int first = state.random.below(spawnCount);
    std::array<int, maxSeats> order = {0, 1, 2, 3};
    // Teammates start side by side.
    for (int place = state.teams ? 0 : state.seats - 1; place > 0; --place) {
        std::swap(order[place], order[state.random.below(place + 1)]);
    }
    for (int seat = 0; seat < state.seats; ++seat) {
        if (!state.occupied(seat)) {
            continue;
        }
        const glm::vec3 spawn = spawns[(first + order[seat] * spawnCount / state.seats) % spawnCount];
        state.golems[seat] = {.alive = true,
                              .position = spawn,
                              .shield = variants.has(Variant::Shield) ? shieldFor(state, seat) : 0};
        state.golems[seat].face(yawOf(-flat(spawn)), startingPitch);
    }
}

void burnFallen(Tick& tick) {
    State& state = tick.state;
    const bool timeIsUp = state.phase == Phase::Fight && state.clock >= toTicks(tick.tuning.roundLimit);
    for (int seat = 0; seat < state.seats; ++seat) {
        Golem& golem = state.golems[seat];
        if (!golem.alive || !(timeIsUp || tick.bodies.inLava(seat))) {
            continue;
        }
        if (state.undecided()) {
            golem.alive = false;
            (golem.attacker != noSeat ? state.scores[golem.attacker].knockOuts : state.scores[seat].falls) +=
                1;
            tick.events.push_back({Event::Kind::KnockedOut, seat, golem.attacker, golem.position});
        } else if (golem.velocity.y < victoryBounce / 2) {
            golem.launch(victoryBounce);
            tick.events.push_back({.kind = Event::Kind::Bounced, .seat = seat, .position = golem.position});
        }
    }
}

bool advancePhase(Tick& tick, int winsNeeded) {
    State& state = tick.state;
    state.phaseTicks += 1;
    switch (state.phase) {
    case Phase::Countdown:
        runCountdown(tick);
        break;
    case Phase::Fight:
        runClock(tick);
        if (!isContested(state)) {
            enter(state, Phase::Deciding);
        }
        break;
    case Phase::Deciding:
        runClock(tick);
        if (state.phaseTicks >= toTicks(tick.tuning.decidingSeconds)) {
            endRound(tick);
        }
        break;
    case Phase::RoundOver:
        if (state.phaseTicks < toTicks(tick.tuning.scoresSeconds)) {
            break;
        }
        if (state.winner == noSeat || state.scores[state.winner].wins < winsNeeded) {
            return true;
        }
        enter(state, Phase::MatchOver);
        tick.events.push_back({Event::Kind::MatchEnded, state.winner});
        break;
    case Phase::MatchOver:
        break;
    }
    return false;
}

} // namespace lava
