#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace robodash {

/// A junction's two exits, one above the other.
enum class Lane : std::uint8_t { Low, High };

/// What an exit promises. The first two are found behind low exits, and the rest behind high ones.
enum class Promise : std::uint8_t { Repair, Calm, Parts, Elite, Scrap };

inline constexpr auto promiseNames =
    std::to_array<std::string_view>({"repair", "calm", "parts", "elite", "scrap"});

/// What most of a section is made of. Odd sections have one of the first three, and even ones one of the
/// rest, so that no two neighbours are alike.
enum class Character : std::uint8_t { Climb, Siege, Descent, Chase, Gauntlet, Crossing };

inline constexpr auto characterNames =
    std::to_array<std::string_view>({"climb", "siege", "descent", "chase", "gauntlet", "crossing"});

/// The section behind one exit.
struct Branch {
    Promise promise{};
    Character character{};
};

/// By Lane.
using Fork = std::array<Branch, 2>;

/// Of the junction in which this section begins. Its two branches differ in promise and in character.
Fork forkOf(std::uint32_t seed, int section);

} // namespace robodash
