#pragma once

#include <array>
#include <string_view>

namespace lava {

// What a golem wears and does for show. None of it changes a rule. The names are in saved files, and end keys
// of the string table.

enum class Hat {
    None,
    Party,
    Topper,
    Wizard,
    Pirate,
    Chef,
    Sombrero,
    Propeller,
    Cone,
    Toadstool,
    Flowers,
    Volcano,
    Halo
};
inline constexpr auto hatNames =
    std::to_array<std::string_view>({"none", "party", "topper", "wizard", "pirate", "chef", "sombrero",
                                     "propeller", "cone", "toadstool", "flowers", "volcano", "halo"});

enum class Trail { None, Embers, Bubbles, Petals, Rainbow };
inline constexpr auto trailNames =
    std::to_array<std::string_view>({"none", "embers", "bubbles", "petals", "rainbow"});

enum class VictoryPose { Cheer, Flex, Spin, Backflip, Juggle };
inline constexpr auto poseNames =
    std::to_array<std::string_view>({"cheer", "flex", "spin", "backflip", "juggle"});

struct Outfit {
    Hat hat{};
    Trail trail{};
    VictoryPose pose{};

    bool operator==(const Outfit&) const = default;
};

} // namespace lava
