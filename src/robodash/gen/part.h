#pragma once

#include "engine/core/random.h"
#include "engine/core/state/state_fields.h"

#include <array>
#include <span>
#include <string_view>

namespace robodash {

/// What a part is, before anything is rolled for it.
enum class Base : std::uint8_t {
    // clang-format off
    Strider, Spring, Wheel, Spider, Jet,
    Bolt, Scatter, Beam, Lobber, Saw, Piston, Shield, Magnet,
    Tank, Heavy, Light, Repair, Overclock, Shock,
    // clang-format on
};

inline constexpr auto baseNames = std::to_array<std::string_view>(
    {"strider", "spring", "wheel", "spider", "jet", "bolt", "scatter", "beam", "lobber", "saw", "piston",
     "shield", "magnet", "tank", "heavy", "light", "repair", "overclock", "shock"});

inline constexpr std::array allLegs = {Base::Strider, Base::Spring, Base::Wheel, Base::Spider, Base::Jet};
inline constexpr std::array allArms = {Base::Bolt, Base::Scatter, Base::Beam,   Base::Lobber,
                                       Base::Saw,  Base::Piston,  Base::Shield, Base::Magnet};
inline constexpr std::array allBatteries = {Base::Tank,   Base::Heavy,     Base::Light,
                                            Base::Repair, Base::Overclock, Base::Shock};
inline constexpr std::array guns = {Base::Bolt, Base::Scatter, Base::Beam, Base::Lobber};

enum class Family { Legs, Arm, Battery };

constexpr Family familyOf(Base base) {
    return base < Base::Bolt ? Family::Legs : base < Base::Tank ? Family::Arm : Family::Battery;
}
constexpr bool isGun(Base base) {
    return base >= guns.front() && base <= guns.back();
}
constexpr std::string_view nameOf(Base base) {
    return baseNames[static_cast<int>(base)];
}

enum class Rarity : std::uint8_t { Common, Fine, Rare, Prime };

enum class Modifier : std::uint8_t {
    // clang-format off
    Bounce, Pierce, Chain, Burn,
    TwinDash, AirJump, Hobnails,
    Attract, Volatile, Leech,
    Daze,
    // clang-format on
};

inline constexpr auto modifierNames =
    std::to_array<std::string_view>({"bounce", "pierce", "chain", "burn", "twin_dash", "air_jump", "hobnails",
                                     "attract", "volatile", "leech", "daze"});

struct Modifiers {
    std::uint16_t bits = 0;

    bool has(Modifier modifier) const { return (bits >> static_cast<int>(modifier) & 1) != 0; }
    void add(Modifier modifier) { bits |= static_cast<std::uint16_t>(1 << static_cast<int>(modifier)); }
    bool operator==(const Modifiers&) const = default;

    static void visit(auto& self, auto& fields) { fields(self.bits); }
};

struct Part {
    static constexpr int epithetsPerRarity = 5;

    Base base{};
    Rarity rarity = Rarity::Common;
    Modifiers modifiers;
    /// The rolled figures, from 0 to 1; sim/figures.h says what they come to. No part is worse than zero.
    float power = 0;
    float speed = 0;
    /// Its name is an epithet of its rarity, its base and a model number.
    int epithet = 0;
    int model = 1;

    bool operator==(const Part&) const = default;

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.base, Base::Shock), kiln::upTo(self.rarity, Rarity::Prime), self.modifiers,
               self.power, self.speed, kiln::upTo(self.epithet, epithetsPerRarity - 1), self.model);
    }
};

enum class Slot : std::uint8_t { LeftArm, RightArm, Legs, Battery };

inline constexpr int slotCount = 4;

struct Build {
    Part legs{Base::Strider};
    /// Left, then right.
    std::array<Part, 2> arms{{{Base::Bolt}, {Base::Saw}}};
    Part battery{Base::Tank};

    /// Where a part of this family goes. `arm` is 0 or 1.
    Part& slot(Family family, int arm) {
        return family == Family::Legs ? legs : family == Family::Arm ? arms[arm] : battery;
    }
    const Part& slot(Family family, int arm) const { return const_cast<Build&>(*this).slot(family, arm); }
    Part& at(Slot place) {
        return place == Slot::Legs ? legs : place == Slot::Battery ? battery : arms[static_cast<int>(place)];
    }
    const Part& at(Slot place) const { return const_cast<Build&>(*this).at(place); }

    bool operator==(const Build&) const = default;

    static void visit(auto& self, auto& fields) { fields(self.legs, self.arms, self.battery); }
};

/// The modifiers that would change how this base behaves.
std::span<const Modifier> modifiersFor(Base base);

Part rollPart(kiln::Random& random, Base base, Rarity rarity);
/// Better parts grow likelier with the section's number.
Rarity rollRarity(kiln::Random& random, int section);
Base rollBase(kiln::Random& random, Family family);
/// Common parts, with a gun on the left and something else on the right.
Build rollStartingBuild(kiln::Random& random);

} // namespace robodash
