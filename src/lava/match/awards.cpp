#include "lava/match/awards.h"

#include "engine/core/fixed_step.h"

namespace lava {
namespace {

std::array<int, awardNames.size()> figuresOf(const Score& score) {
    return {score.knockOuts, score.rocksReturned,
            score.falls,     score.hauntings,
            score.pickups,   score.rockHits,
            score.shoveHits, score.ticksAloft / kiln::ticksPerSecond,
            score.hitsTaken, score.ticksAlive / kiln::ticksPerSecond};
}

} // namespace

std::array<std::optional<Award>, maxSeats> giveAwards(const State& state) {
    std::array<std::optional<Award>, maxSeats> awards;
    for (int seat = 0; seat < state.seats; ++seat) {
        float widest = 1;
        for (std::size_t kind = 0; kind < awardNames.size(); ++kind) {
            int runnerUp = 0;
            for (int other = 0; other < state.seats; ++other) {
                runnerUp = std::max(runnerUp, other == seat ? 0 : figuresOf(state.scores[other])[kind]);
            }
            // With the same added to both, one against none is less of a feat than ten against three.
            const int figure = figuresOf(state.scores[seat])[kind];
            const float margin = static_cast<float>(figure + 2) / static_cast<float>(runnerUp + 2);
            if (margin > widest) {
                widest = margin;
                awards[seat] = {static_cast<Award::Kind>(kind), figure};
            }
        }
    }
    return awards;
}

} // namespace lava
