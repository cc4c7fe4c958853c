#include "lava/bots/handicap.h"

#include "lava/sim/modes/standings.h"

namespace lava {

float Handicap::levelIn(const Snapshot& snapshot) const {
    constexpr float amongBots = 0.85F;
    // By Mode: for each round, knock-out or second with the crown.
    constexpr std::array<float, modeNames.size()> levelPerPoint = {0.1F, 0.04F, 0.01F, 0};
    const State& state = snapshot.state;
    const Mode mode = snapshot.stage->mode;
    int bestPerson = 0;
    int bestBot = 0;
    bool personFights = false;
    for (int seat = 0; seat < state.seats; ++seat) {
        int& best = people[seat] ? bestPerson : bestBot;
        best = std::max(best, pointsOf(state, mode, seat));
        personFights =
            personFights || (people[seat] && (state.golems[seat].alive || mode != Mode::LastGolem));
    }
    const float lead = static_cast<float>(bestPerson - bestBot) * levelPerPoint[static_cast<int>(mode)];
    return personFights ? kiln::saturate(level + lead) : amongBots;
}

float Handicap::levelAfter(const Snapshot& snapshot) const {
    constexpr float step = 0.04F;
    bool won = false;
    for (int seat = 0; seat < maxSeats; ++seat) {
        won = won || (people[seat] && snapshot.state.hasWon(seat));
    }
    return kiln::saturate(level + (won ? 2 * step : -step));
}

} // namespace lava
