#pragma once

#include "lava/match/outfit.h"

#include <span>

namespace lava {

/// What a player's whole history adds up to.
enum class Feat {
    Matches,
    Wins,
    KnockOuts,
    Returns,
    Recoveries,
    Pickups,
    CrownSeconds,
    Medals,
    Golds,
    Dailies
};
/// Saved files use these, and they end keys of the string table.
inline constexpr auto featNames =
    std::to_array<std::string_view>({"matches", "wins", "knock-outs", "returns", "recoveries", "pickups",
                                     "crown-seconds", "medals", "golds", "dailies"});

/// One thing to wear.
struct Cosmetic {
    enum class Slot { Hat, Trail, Pose };
    static constexpr auto slotNames = std::to_array<std::string_view>({"hat", "trail", "pose"});

    Slot slot{};
    /// The first of each slot is everyone's from the start.
    int index = 0;

    static constexpr Cosmetic of(Hat hat) { return {Slot::Hat, static_cast<int>(hat)}; }
    static constexpr Cosmetic of(Trail trail) { return {Slot::Trail, static_cast<int>(trail)}; }
    static constexpr Cosmetic of(VictoryPose pose) { return {Slot::Pose, static_cast<int>(pose)}; }
    static constexpr Cosmetic in(const Outfit& outfit, Slot slot) {
        return slot == Slot::Hat ? of(outfit.hat) : slot == Slot::Trail ? of(outfit.trail) : of(outfit.pose);
    }
    static constexpr std::span<const std::string_view> namesIn(Slot slot) {
        if (slot == Slot::Hat) {
            return hatNames;
        }
        return slot == Slot::Trail ? std::span<const std::string_view>(trailNames) : poseNames;
    }

    std::string_view slotName() const { return slotNames[static_cast<int>(slot)]; }
    std::string_view name() const { return namesIn(slot)[index]; }
    void putOn(Outfit& outfit) const {
        outfit.hat = slot == Slot::Hat ? static_cast<Hat>(index) : outfit.hat;
        outfit.trail = slot == Slot::Trail ? static_cast<Trail>(index) : outfit.trail;
        outfit.pose = slot == Slot::Pose ? static_cast<VictoryPose>(index) : outfit.pose;
    }

    bool operator==(const Cosmetic&) const = default;
};

inline constexpr std::array cosmeticSlots = {Cosmetic::Slot::Hat, Cosmetic::Slot::Trail,
                                             Cosmetic::Slot::Pose};

struct Unlock {
    Cosmetic prize;
    Feat feat{};
    int needed = 0;
};

/// Roughly in the order in which they come.
inline constexpr auto unlocks = std::to_array<Unlock>({
    {Cosmetic::of(Hat::Party), Feat::Matches, 1},
    {Cosmetic::of(VictoryPose::Flex), Feat::Wins, 1},
    {Cosmetic::of(Hat::Miner), Feat::Medals, 3},
    {Cosmetic::of(Trail::Sparks), Feat::KnockOuts, 15},
    {Cosmetic::of(Hat::Propeller), Feat::Recoveries, 5},
    {Cosmetic::of(Hat::Sprout), Feat::Dailies, 1},
    {Cosmetic::of(Hat::Top), Feat::CrownSeconds, 60},
    {Cosmetic::of(VictoryPose::Spin), Feat::Golds, 1},
    {Cosmetic::of(Trail::Bubbles), Feat::Medals, 6},
    {Cosmetic::of(Hat::Pirate), Feat::Pickups, 25},
    {Cosmetic::of(Hat::Chef), Feat::KnockOuts, 75},
    {Cosmetic::of(Hat::Wizard), Feat::Returns, 25},
    {Cosmetic::of(Hat::Cowboy), Feat::Medals, 10},
    {Cosmetic::of(VictoryPose::Juggle), Feat::Matches, 20},
    {Cosmetic::of(Hat::Viking), Feat::Golds, 5},
    {Cosmetic::of(Trail::Petals), Feat::Dailies, 5},
    {Cosmetic::of(VictoryPose::Bow), Feat::Wins, 12},
    {Cosmetic::of(Hat::Volcano), Feat::Medals, 18},
    {Cosmetic::of(Trail::Rainbow), Feat::Golds, 12},
    {Cosmetic::of(Hat::Halo), Feat::Golds, 18},
});

} // namespace lava
