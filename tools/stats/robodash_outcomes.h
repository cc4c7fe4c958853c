#pragma once

#include "engine/core/fixed_step.h"
#include "robodash.h"
#include "robodash/pilot/statistics.h"

#include <cstdio>

namespace robodash {

using Outcomes = std::vector<Outcome>;

/// One for each seed from this one on, each stopped after 30 minutes.
inline Outcomes playRuns(std::uint32_t seed, int runs, Style style) {
    Outcomes outcomes(runs);
    std::ranges::generate(outcomes, [&] { return playRun({.seed = seed++}, kiln::toTicks(30 * 60), style); });
    return outcomes;
}

template <class Measure>
std::vector<int> measured(const Outcomes& outcomes, Measure measure) {
    std::vector<int> values(outcomes.size());
    std::ranges::transform(outcomes, values.begin(), measure);
    return values;
}

inline int percentile(std::vector<int> values, int percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

/// Prints whether it holds.
inline bool judge(const char* claim, bool holds) {
    std::printf("%s: %s\n", claim, holds ? "yes" : "NO");
    return holds;
}

} // namespace robodash
