#pragma once

#include "robodash/gen/part.h"

#include <optional>

namespace robodash {

/// The robots that a run can begin with. The seed puts the first together; each other is made for one way
/// of playing.
enum class Starter : std::uint8_t { Stray, Pogo, Dozer, Moth, Sentry, Magpie, Cinder, Sparky };

inline constexpr auto starterNames = std::to_array<std::string_view>(
    {"stray", "pogo", "dozer", "moth", "sentry", "magpie", "cinder", "sparky"});
inline constexpr int starterCount = starterNames.size();

constexpr std::string_view nameOf(Starter starter) {
    return starterNames[static_cast<int>(starter)];
}

struct Loadout {
    Build build;
    /// On top of its battery's. It may be negative.
    int extraCells = 0;
    int scrap = 0;
};

Loadout loadoutOf(Starter starter, std::uint32_t seed);

} // namespace robodash
