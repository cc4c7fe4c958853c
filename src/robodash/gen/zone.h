#pragma once

#include "engine/core/math.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace robodash {

/// A zone has its own terrain, trap, enemies and guardian. After the last, all come round again, harder.
enum class Zone : std::uint8_t { Scrapfields, Farms, Shrines, Town, Heights };

inline constexpr auto zoneNames =
    std::to_array<std::string_view>({"scrapfields", "farms", "shrines", "town", "heights"});
inline constexpr auto guardianNames =
    std::to_array<std::string_view>({"sorter", "reaper", "ouroboros", "mayor", "sarai"});
inline constexpr auto trapNames =
    std::to_array<std::string_view>({"press", "thresher", "pendulum", "steam", "lightning"});

inline constexpr int zoneCount = zoneNames.size();
inline constexpr int sectionsPerZone = 4;
inline constexpr int sectionsPerLap = zoneCount * sectionsPerZone;
/// Each section of a lap has the shrine of one.
inline constexpr int memoryCount = sectionsPerLap;

// Sections count from 1; laps and memories from 0.

constexpr Zone zoneOf(int section) {
    return static_cast<Zone>((section - 1) / sectionsPerZone % zoneCount);
}
constexpr int lapOf(int section) {
    return (section - 1) / sectionsPerLap;
}
constexpr int memoryOf(int section) {
    return (section - 1) % memoryCount;
}
constexpr bool beginsZone(int section) {
    return section % sectionsPerZone == 1;
}
constexpr bool endsZone(int section) {
    return section % sectionsPerZone == 0;
}

/// From 0 in the first section to 1 at the end of the first lap.
constexpr float difficultyOf(int section) {
    return kiln::progress(static_cast<float>(section), 1, sectionsPerLap);
}

constexpr int indexOf(Zone zone) {
    return static_cast<int>(zone);
}

} // namespace robodash
