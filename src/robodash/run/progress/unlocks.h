#pragma once

#include "robodash/sim/setup/starters.h"

#include <bitset>

namespace robodash {

enum class Paint : std::uint8_t { Teal, Lime, Sky, Sun, Jade, Cobalt, Snow, Soot };

inline constexpr auto paintNames =
    std::to_array<std::string_view>({"teal", "lime", "sky", "sun", "jade", "cobalt", "snow", "soot"});

constexpr std::string_view nameOf(Paint paint) {
    return paintNames[static_cast<int>(paint)];
}

/// What is counted over all runs.
enum class Measure {
    // clang-format off
    Metres, Kills, Scrap, Farthest, Chain, Memories, Parts, Combos, Guardians, Missions, Medals, Streak,
    // clang-format on
};

inline constexpr auto measureNames =
    std::to_array<std::string_view>({"metres", "kills", "scrap", "farthest", "chain", "memories", "parts",
                                     "combos", "guardians", "missions", "medals", "streak"});

struct Totals {
    std::array<int, measureNames.size()> values{};

    int& operator[](Measure measure) { return values[static_cast<int>(measure)]; }
    int operator[](Measure measure) const { return values[static_cast<int>(measure)]; }
};

struct Goal {
    Measure measure{};
    int target = 0;

    bool isMet(const Totals& totals) const { return totals[measure] >= target; }
};

/// A robot or a paint, and what earns it. Nothing about it is saved, so old records earn it too.
struct Unlock {
    std::optional<Starter> starter;
    std::optional<Paint> paint;
    Goal goal;
};

/// The robots in their order, and then the paints in theirs.
inline constexpr auto unlocks = std::to_array<Unlock>({
    {Starter::Stray, {}, {}},
    {Starter::Pogo, {}, {Measure::Metres, 250}},
    {Starter::Dozer, {}, {Measure::Kills, 100}},
    {Starter::Moth, {}, {Measure::Memories, 5}},
    {Starter::Sentry, {}, {Measure::Guardians, 2}},
    {Starter::Magpie, {}, {Measure::Scrap, 3000}},
    {Starter::Cinder, {}, {Measure::Chain, 20}},
    {Starter::Sparky, {}, {Measure::Farthest, 4000}},
    {{}, Paint::Teal, {}},
    {{}, Paint::Lime, {Measure::Missions, 2}},
    {{}, Paint::Sky, {Measure::Parts, 15}},
    {{}, Paint::Sun, {Measure::Medals, 1}},
    {{}, Paint::Jade, {Measure::Combos, 6}},
    {{}, Paint::Cobalt, {Measure::Streak, 3}},
    {{}, Paint::Snow, {Measure::Missions, 9}},
    {{}, Paint::Soot, {Measure::Missions, 18}},
});

constexpr const Unlock& unlockOf(Starter starter) {
    return unlocks[static_cast<int>(starter)];
}
constexpr const Unlock& unlockOf(Paint paint) {
    return unlocks[starterCount + static_cast<int>(paint)];
}

/// By their places in `unlocks`.
using UnlockSet = std::bitset<unlocks.size()>;

UnlockSet unlockedBy(const Totals& totals);
/// The one that is nearest. Once all are had, it is a distance to reach, which earns nothing more.
Unlock nextUnlock(const Totals& totals);

} // namespace robodash
