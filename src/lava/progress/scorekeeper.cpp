#include "lava/progress/scorekeeper.h"

#include "lava/sim/modes/standings.h"

namespace lava {

void Scorekeeper::credit() {
    const State& state = session_.state();
    if (!session_.hasPeople() || state.phase == Phase::Warmup) {
        return;
    }
    if (beganInWarmUp_) {
        progress_.passWarmUp();
    }
    const auto tell = [&](Feat feat, int Score::*figure, int perUnit = 1) {
        int sum = 0;
        for (int seat = 0; seat < state.seats; ++seat) {
            sum += session_.seats()[seat].isPerson() ? state.scores[seat].*figure / perUnit : 0;
        }
        int& credited = credited_[static_cast<int>(feat)];
        progress_.add(feat, sum - credited);
        credited = std::max(credited, sum);
    };
    tell(Feat::KnockOuts, &Score::knockOuts);
    tell(Feat::Returns, &Score::rocksReturned);
    tell(Feat::Recoveries, &Score::recoveries);
    tell(Feat::Pickups, &Score::pickups);
    tell(Feat::CrownSeconds, &Score::ticksCrowned, kiln::ticksPerSecond);

    const bool decided = session_.over() || (!session_.online() && state.phase == Phase::RoundOver &&
                                             endsMatch(state, *session_.snapshot().stage));
    if (trial_ != nullptr && state.phase != Phase::Countdown) {
        // A medal that is in hand is kept even if the trial is left.
        progress_.record(*trial_, trial_->course.result(state));
    } else if (trial_ == nullptr && decided && !std::exchange(endCredited_, true)) {
        creditEnd();
    }
    progress_.sync();
}

void Scorekeeper::creditEnd() {
    const State& state = session_.state();
    bool won = false;
    for (int seat = 0; seat < state.seats; ++seat) {
        won = won || (session_.seats()[seat].isPerson() && state.hasWon(seat));
    }
    progress_.add(Feat::Matches, 1);
    progress_.add(Feat::Wins, won ? 1 : 0);
    if (session_.matchesPeople()) {
        progress_.keepBotLevel(session_.handicap().levelAfter(session_.snapshot()));
    }
}

} // namespace lava
