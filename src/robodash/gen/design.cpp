#include "robodash/gen/design.h"

#include <vector>

namespace robodash {
namespace {

struct Pattern {
    std::vector<Base> legs;
    /// The first arm is the one it attacks with.
    std::vector<Base> weapons;
    int fewestArms = 0;
    int mostArms = 0;
    Physique physique;
};

Pattern patternOf(Behaviour behaviour) {
    using enum Base;
    switch (behaviour) {
    case Behaviour::Patrol:
        return {
            {Strider, Spider, Wheel}, {Bolt, Bolt, Scatter, Lobber}, 1, 2, {1.1F, {1.1F, 1.1F}, 1.05F, 1.1F}};
    case Behaviour::Hop:
        return {{Spring}, {Saw, Piston, Magnet}, 0, 2, {1.25F, {1.25F, 0.8F}, 1.3F, 0.8F}};
    case Behaviour::Charge:
        return {{Wheel, Wheel, Strider}, {Saw, Piston}, 1, 2, {1, {1.7F, 1.15F}, 1.4F, 1.3F}};
    case Behaviour::Fly:
        return {{Jet}, {Bolt, Lobber, Scatter}, 1, 1, {0.7F, {1.15F, 0.85F}, 1.1F, 1}};
    case Behaviour::Snipe:
        return {{Spider, Strider}, {Beam, Beam, Bolt}, 1, 1, {2.2F, {0.8F, 0.95F}, 1.05F, 1.5F}};
    case Behaviour::Swarm:
        return {{Jet}, {Saw}, 0, 1, {0.4F, {0.55F, 0.45F}, 1, 0.55F}};
    case Behaviour::Guard:
        break;
    }
    return {{Strider, Spider}, {Scatter, Piston, Lobber}, 2, 2, {1.15F, {1.8F, 1.75F}, 1.15F, 1.6F}};
}

Physique vary(kiln::Random& random, const Physique& usual) {
    const float size = random.between(0.92F, 1.18F);
    const auto around = [&](float value, float spread) {
        return value * size * random.between(1 - spread, 1 + spread);
    };
    return {around(usual.legs, 0.25F),
            {around(usual.torso.x, 0.2F), around(usual.torso.y, 0.2F)},
            around(usual.head, 0.15F),
            around(usual.arms, 0.1F)};
}

} // namespace

Design rollEnemy(kiln::Random& random, Behaviour behaviour, int section) {
    const Pattern pattern = patternOf(behaviour);
    const auto part = [&](Base base) { return rollPart(random, base, rollRarity(random, section)); };
    const Base spareArm = behaviour == Behaviour::Guard ? Base::Shield : random.pick(pattern.weapons);
    Design design{.build = {.legs = part(random.pick(pattern.legs)),
                            .arms = {part(random.pick(pattern.weapons)), part(spareArm)},
                            .battery = part(random.pick(allBatteries))},
                  .behaviour = behaviour,
                  .armCount = pattern.fewestArms + random.below(pattern.mostArms - pattern.fewestArms + 1),
                  .physique = vary(random, pattern.physique),
                  .paint = random.below(Design::paints)};
    // A flier's rotor stands where a crest would.
    if (behaviour != Behaviour::Fly && random.chance(0.65F)) {
        design.crest = random.below(Design::crests);
    }
    if (random.chance(0.6F)) {
        design.pack = random.below(Design::packs);
    }
    return design;
}

Design rollElite(kiln::Random& random, Combo combo, int section) {
    using enum Behaviour;
    // In the order of Combo.
    constexpr std::array<Behaviour, comboCount> behaviours = {Hop,   Charge, Charge, Fly,
                                                              Snipe, Patrol, Patrol, Patrol};
    constexpr float size = 1.35F;
    Design design = rollEnemy(random, behaviours[static_cast<int>(combo)], section);
    for (const Base base : partsOf(combo)) {
        const Rarity rarity = std::max(Rarity::Fine, rollRarity(random, section + 4));
        // The left arm is the one it attacks with.
        const int arm = base == Base::Shield || base == Base::Magnet ? 1 : 0;
        design.build.slot(familyOf(base), arm) = rollPart(random, base, rarity);
        design.armCount = std::max(design.armCount, arm + 1);
    }
    const Physique usual = design.physique;
    design.physique = {usual.legs * size, usual.torso * size, usual.head * size, usual.arms * size};
    design.crest.reset();
    design.elite = combo;
    return design;
}

} // namespace robodash
