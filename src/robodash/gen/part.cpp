#include "robodash/gen/part.h"

#include <algorithm>

namespace robodash {

std::span<const Modifier> modifiersFor(Base base) {
    using enum Modifier;
    static constexpr std::array forLegs = {TwinDash, AirJump, Hobnails};
    static constexpr std::array forBatteries = {Attract, Volatile, Leech};
    static constexpr std::array forArms = {Pierce, Chain, Burn, Bounce};
    static constexpr std::array forCloseArms = {Chain, Burn, Daze};
    if (familyOf(base) != Family::Arm) {
        return familyOf(base) == Family::Legs ? forLegs : forBatteries;
    }
    if (!isGun(base)) {
        return forCloseArms;
    }
    // A grenade bursts on the first robot it meets, and only what flies can bounce.
    return std::span(forArms).first(base == Base::Beam ? 3 : 4).subspan(base == Base::Lobber ? 1 : 0);
}

Part rollPart(kiln::Random& random, Base base, Rarity rarity) {
    constexpr float stepPerRarity = 0.22F;
    constexpr float spread = 1 - 3 * stepPerRarity;
    const int rank = static_cast<int>(rarity);
    const float least = stepPerRarity * static_cast<float>(rank);
    Part part{.base = base,
              .rarity = rarity,
              .power = least + random.between(0, spread),
              .speed = least + random.between(0, spread),
              .epithet = random.below(Part::epithetsPerRarity),
              .model = 1 + random.below(99)};
    const std::span<const Modifier> choices = modifiersFor(base);
    for (int left = std::min(rank, static_cast<int>(choices.size())); left > 0;) {
        if (const Modifier modifier = random.pick(choices); !part.modifiers.has(modifier)) {
            part.modifiers.add(modifier);
            left -= 1;
        }
    }
    return part;
}

Rarity rollRarity(kiln::Random& random, int section) {
    const float promotion = std::min(0.2F + 0.035F * static_cast<float>(section), 0.6F);
    int rank = 0;
    while (rank < static_cast<int>(Rarity::Prime) && random.chance(promotion)) {
        rank += 1;
    }
    return static_cast<Rarity>(rank);
}

Base rollBase(kiln::Random& random, Family family) {
    return family == Family::Legs  ? random.pick(allLegs)
           : family == Family::Arm ? random.pick(allArms)
                                   : random.pick(allBatteries);
}

Build rollStartingBuild(kiln::Random& random) {
    const Base gun = random.pick(guns);
    Base other = gun;
    while (other == gun) {
        other = random.pick(allArms);
    }
    const auto common = [&random](Base base) { return rollPart(random, base, Rarity::Common); };
    return {.legs = common(random.pick(allLegs)),
            .arms = {common(gun), common(other)},
            .battery = common(random.pick(allBatteries))};
}

} // namespace robodash
