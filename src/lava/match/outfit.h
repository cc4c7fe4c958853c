#pragma once

#include "engine/core/state/state_fields.h"

#include <array>
#include <string_view>

namespace lava {

// What a golem wears and does for show. None of it changes a rule. The names are in saved files, and end keys
// of the string table.

enum class Hat {
    None,
    Party,
    Top,
    Wizard,
    Pirate,
    Chef,
    Cowboy,
    Propeller,
    Miner,
    Viking,
    Sprout,
    Volcano,
    Halo
};
inline constexpr auto hatNames =
    std::to_array<std::string_view>({"none", "party", "top", "wizard", "pirate", "chef", "cowboy",
                                     "propeller", "miner", "viking", "sprout", "volcano", "halo"});

enum class Trail { None, Petals, Sparks, Bubbles, Rainbow };
inline constexpr auto trailNames =
    std::to_array<std::string_view>({"none", "petals", "sparks", "bubbles", "rainbow"});

enum class VictoryPose { Cheer, Flex, Spin, Juggle, Bow };
inline constexpr auto poseNames = std::to_array<std::string_view>({"cheer", "flex", "spin", "juggle", "bow"});

struct Outfit {
    Hat hat{};
    Trail trail{};
    VictoryPose pose{};

    bool operator==(const Outfit&) const = default;

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.hat, static_cast<Hat>(hatNames.size() - 1)),
               kiln::upTo(self.trail, static_cast<Trail>(trailNames.size() - 1)),
               kiln::upTo(self.pose, static_cast<VictoryPose>(poseNames.size() - 1)));
    }
};

} // namespace lava
