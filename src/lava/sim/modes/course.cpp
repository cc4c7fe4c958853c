#include "lava/sim/modes/course.h"

#include <numeric>

namespace lava {

int Course::tally(const State& state) const {
    const Score& score = state.scores[state.loner];
    switch (deed) {
    case Deed::KnockOuts:
        // Whoever falls by their own fault is out of the way too.
        return std::accumulate(state.scores.begin(), state.scores.end(), score.knockOuts - score.falls,
                               [](int sum, const Score& each) { return sum + each.falls; });
    case Deed::Hits:
        return score.rockHits;
    case Deed::Returns:
        return score.rocksReturned;
    case Deed::Beacons:
        return score.beacons;
    case Deed::Survival:
        return score.ticksAlive / kiln::ticksPerSecond;
    case Deed::Crown:
        return score.ticksCrowned / kiln::ticksPerSecond;
    case Deed::Combo:
        break;
    }
    return score.bestCombo;
}

std::optional<int> Course::result(const State& state) const {
    if (!race) {
        return tally(state);
    }
    return tally(state) >= target ? std::optional((state.clock + ticksPerTenth - 1) / ticksPerTenth)
                                  : std::nullopt;
}

Medal Course::medalFor(std::optional<int> result) const {
    return static_cast<Medal>(
        std::ranges::count_if(marks, [&](int mark) { return result && !beats(mark, *result); }));
}

} // namespace lava
