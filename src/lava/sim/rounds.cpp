#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

using kiln::toSeconds;
using kiln::toTicks;

// In angle units: a little down, so that a player starts with the ground under them in view.
constexpr std::int16_t startingPitch = -1100;
// In m/s: enough to clear the ground from the lava's usual level.
constexpr float victoryBounce = 20;

void enter(State& state, Phase phase) {
    state.phase = phase;
    state.phaseTicks = 0;
}

int countAlive(const State& state) {
    return static_cast<int>(std::ranges::count(state.golems, true, &Golem::alive));
}

void runCountdown(Tick& tick) {
    const int ticksLeft = toTicks(tick.tuning.countdownSeconds) - (tick.state.phaseTicks - 1);
    if (ticksLeft <= 1) {
        enter(tick.state, Phase::Fight);
        tick.events.push_back({Event::Kind::FightBegan});
    } else if (ticksLeft % kiln::ticksPerSecond == 0) {
        tick.events.push_back({.kind = Event::Kind::Countdown, .amount = std::round(toSeconds(ticksLeft))});
    }
}

void runClock(Tick& tick) {
    const float before = toSeconds(tick.state.clock);
    const float now = toSeconds(++tick.state.clock);
    const auto announce = [&](float time, const Event& event) {
        if (before < time && time <= now) {
            tick.events.push_back(event);
        }
    };
    announce(tick.tuning.suddenDeathStart, {Event::Kind::SuddenDeath});
    for (int piece = 0; piece < std::ssize(tick.arena.pieces); ++piece) {
        const glm::vec3 center = tick.arena.pieces[piece].center;
        announce(tick.suddenDeath.crackTime(piece), {.kind = Event::Kind::Cracked, .position = center});
        announce(tick.suddenDeath.dropTime(piece), {.kind = Event::Kind::Crumbled, .position = center});
    }
}

void endRound(Tick& tick) {
    State& state = tick.state;
    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.golems[seat].alive) {
            state.winner = seat;
            state.scores[seat].wins += 1;
        }
    }
    enter(state, Phase::RoundOver);
    tick.events.push_back({Event::Kind::RoundEnded, state.winner});
}

} // namespace

void beginRound(State& state, std::span<const Arena> arenas) {
    const auto arenaCount = static_cast<int>(arenas.size());
    state.arena = state.round == 0 ? 0 : (state.arena + 1) % arenaCount;
    state.round += 1;
    state.clock = 0;
    state.winner = noSeat;
    state.rocks.clear();
    enter(state, Phase::Countdown);

    // The golems are spread evenly over the spawns, from a random first one and in a random order.
    const std::vector<glm::vec3>& spawns = arenas[state.arena].spawns;
    const auto spawnCount = static_cast<int>(spawns.size());
    const int first = state.random.below(spawnCount);
    std::array<int, maxSeats> order = {0, 1, 2, 3};
    for (int place = state.seats - 1; place > 0; --place) {
        std::swap(order[place], order[state.random.below(place + 1)]);
    }
    for (int seat = 0; seat < state.seats; ++seat) {
        const glm::vec3 spawn = spawns[(first + order[seat] * spawnCount / state.seats) % spawnCount];
        const auto inward = static_cast<int>(std::round(yawOf(-flat(spawn)) / radiansPerAngleUnit));
        state.golems[seat] = {.alive = true,
                              .position = spawn,
                              .yawUnits = static_cast<std::int16_t>(inward),
                              .pitchUnits = startingPitch};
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
            if (golem.attacker != noSeat) {
                state.scores[golem.attacker].knockOuts += 1;
            }
            tick.events.push_back({Event::Kind::KnockedOut, seat, golem.attacker, golem.position});
        } else if (golem.velocity.y < victoryBounce / 2) {
            golem.velocity.y = victoryBounce;
            golem.ground = noPiece;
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
        // A golem on its own is practising, and goes on until it falls.
        if (countAlive(state) < std::min(2, state.seats)) {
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
