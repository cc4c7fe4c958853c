#include "lava/sim/modes/standings.h"
#include "engine/core/fixed_step.h"

namespace lava {

int pointsOf(const State& state, Mode mode, int seat) {
    if (mode == Mode::LastGolem) {
        return state.scores[seat].wins;
    }
    int sum = 0;
    for (int other = 0; other < state.seats; ++other) {
        const Score& score = state.scores[other];
        sum += !state.allied(seat, other) ? 0 : mode == Mode::Crown ? score.ticksCrowned : score.knockOuts;
    }
    return mode == Mode::Crown ? sum / kiln::ticksPerSecond : sum;
}

int leaderOf(const State& state, Mode mode) {
    int leader = noSeat;
    int most = -1;
    for (int seat = 0; seat < state.seats; ++seat) {
        const int points = state.occupied(seat) ? pointsOf(state, mode, seat) : -1;
        if (points > most) {
            leader = seat;
            most = points;
        } else if (points == most && leader != noSeat && !state.allied(seat, leader)) {
            leader = noSeat;
        }
    }
    return leader;
}

bool hasMatchPoint(const Snapshot& snapshot, int seat) {
    const Stage& stage = *snapshot.stage;
    return stage.mode == Mode::LastGolem && stage.winsNeeded > 1 &&
           snapshot.state.scores[seat].wins + 1 == stage.winsNeeded;
}

int ticksLeft(const State& state, const Stage& stage) {
    return stage.clockLimit - state.clock;
}

bool endsMatch(const State& state, const Stage& stage) {
    return stage.mode != Mode::LastGolem ||
           (state.winner != noSeat && state.scores[state.winner].wins >= stage.winsNeeded);
}

int ticksOfScores(const State& state, const Stage& stage) {
    const Tuning& tuning = stage.tuning;
    return kiln::toTicks(stage.mode == Mode::Trial ? tuning.trialEndSeconds
                         : endsMatch(state, stage) ? tuning.lastScoresSeconds
                                                   : tuning.scoresSeconds);
}

int ticksOfCountdown(const State& state, const Stage& stage) {
    return kiln::toTicks(state.round == 1 ? stage.tuning.countdownSeconds
                                          : stage.tuning.laterCountdownSeconds);
}

} // namespace lava
