#include "robodash/sim/figures.h"

#include "engine/core/fixed_step.h"
#include "robodash/gen/combos.h"
#include "robodash/sim/duel.h"

namespace robodash {
namespace {

/// As multiples of the tuning's.
struct LegFigures {
    float run;
    float jump;
    float startUp;
};

// In the order of Base.
constexpr auto legFigures = std::to_array<LegFigures>({
    {1, 0.92F, 1},     // strider
    {0.92F, 1.68F, 1}, // spring
    {1.45F, 0.85F, 5}, // wheel
    {0.97F, 0.88F, 1}, // spider
    {1.03F, 0.88F, 2}, // jet
});

constexpr auto armFigures = std::to_array<Weapon>({
    {.damage = 8, .reloadTicks = 10, .reach = 17, .speed = 34, .push = 1},                  // bolt
    {.damage = 7, .reloadTicks = 36, .reach = 8, .speed = 30, .shots = 6, .push = 6},       // scatter
    {.damage = 6, .reloadTicks = 5, .reach = 13},                                           // beam
    {.damage = 38, .reloadTicks = 46, .reach = 13, .speed = 21, .gravity = 30, .push = 11}, // lobber
    {.damage = 11, .reloadTicks = 5, .reach = 2, .push = 1.5F},                             // saw
    {.damage = 34, .reloadTicks = 20, .reach = 2.7F, .push = 11},                           // piston
    {.damage = 18, .reloadTicks = 24, .reach = 2.1F, .push = 12},                           // shield
    {.damage = 10, .reloadTicks = 18, .reach = 9, .speed = 40, .push = 4},                  // magnet
});

// The worst and the best roll of each battery.
constexpr auto potencies =
    std::to_array<glm::vec2>({{2, 4.4F}, {30, 70}, {25, 40}, {400, 250}, {25, 60}, {30, 75}});

float shareOf(const Part& battery, Base base) {
    return battery.base == base ? static_cast<float>(potencyOf(battery)) / 100 : 0;
}

} // namespace

Gait gaitOf(const Design& design, const Tuning& tuning) {
    if (design.guardian) {
        return {.size = guardianOf(*design.guardian).size, .flies = true};
    }
    const Part& legs = design.build.legs;
    const Part& battery = design.build.battery;
    const LegFigures figures = legFigures[static_cast<int>(legs.base)];
    const bool heavy = battery.base == Base::Heavy;
    const float weight = heavy ? 1.1F : 1 - shareOf(battery, Base::Light);
    const float runSpeed = tuning.runSpeed * figures.run * (1 + 0.15F * legs.speed) * (heavy ? 0.95F : 1);
    const float acceleration = runSpeed / (tuning.runSeconds * figures.startUp);
    const float hoverSeconds = tuning.hoverSeconds * (makes(design.build, Combo::Kite) ? 2.5F : 1);
    return {.size = design.physique.extent(),
            .gravity = tuning.gravity * weight,
            .fallSpeed = tuning.fallSpeed * weight * weight,
            .runSpeed = runSpeed,
            .acceleration = acceleration,
            .braking = std::max(acceleration, runSpeed / (2 * tuning.runSeconds)),
            .jumpHeight = tuning.jumpHeight * figures.jump * (1 + 0.12F * legs.power) * (heavy ? 0.92F : 1),
            .climbSpeed = legs.base == Base::Spider ? tuning.climbSpeed : 0,
            .airJumps =
                (legs.base == Base::Strider ? 1 : 0) + (legs.modifiers.has(Modifier::AirJump) ? 1 : 0),
            .hoverTicks = legs.base == Base::Jet ? kiln::toTicks(hoverSeconds) : 0,
            .dashes = legs.modifiers.has(Modifier::TwinDash) ? 2 : 1,
            .dashCooldownTicks = kiln::toTicks(tuning.dashCooldown * (1 - 0.35F * battery.speed)),
            .spikeProof = legs.base == Base::Wheel,
            .flies = design.behaviour && flies(*design.behaviour)};
}

glm::vec2 Weapon::aimAt(glm::vec2 offset) const {
    glm::vec2 point = offset;
    // Aiming higher makes the flight longer, so the drop is worked out again; out of range it stays at 45°.
    for (int pass = 0; pass < 3 && gravity > 0; ++pass) {
        const float seconds = glm::length(point) / speed;
        point.y = offset.y + std::min(gravity * seconds * seconds / 2, std::abs(offset.x));
    }
    return kiln::directionOr(point, {1, 0});
}

Weapon weaponOf(const Part& arm, const Part& battery) {
    Weapon weapon = armFigures[static_cast<int>(arm.base) - static_cast<int>(allArms.front())];
    weapon.haste = (1 + 0.4F * arm.speed) * (1 + shareOf(battery, Base::Overclock));
    weapon.damage *= 1 + 0.8F * arm.power;
    weapon.reloadTicks = static_cast<int>(std::round(static_cast<float>(weapon.reloadTicks) / weapon.haste));
    weapon.reach *= 1 + 0.15F * arm.speed;
    weapon.speed *= 1 + 0.15F * arm.speed;
    weapon.modifiers = arm.modifiers;
    return weapon;
}

Weapon weaponWithCombos(const Build& build, int arm, Posture posture) {
    Weapon weapon = weaponOf(build.arms[arm], build.battery);
    const auto joins = [&](Combo combo, Base base) {
        return build.arms[arm].base == base && makes(build, combo);
    };
    if (joins(Combo::Tesla, Base::Beam)) {
        weapon.modifiers.add(Modifier::Chain);
        weapon.damage *= 1.25F;
    } else if (joins(Combo::Furnace, Base::Scatter)) {
        weapon.modifiers.add(Modifier::Burn);
        weapon.shots += 3;
    } else if (joins(Combo::Grenadier, Base::Lobber)) {
        weapon.shots = 2;
    } else if (joins(Combo::Shredder, Base::Saw) && posture.magnetHeld) {
        weapon.damage *= 2;
        weapon.reach += 1;
    } else if (joins(Combo::Turret, Base::Bolt) && posture.planted) {
        weapon.reloadTicks /= 2;
    }
    return weapon;
}

float punchOf(float charge) {
    return 1 + 1.5F * charge;
}

int shardsOf(float charge) {
    return 2 + static_cast<int>(charge * 5);
}

int killsPerRepair(const Tuning& tuning, int section) {
    constexpr int morePerZone = 3;
    return static_cast<int>(tuning.chainRepair) + morePerZone * ((section - 1) / sectionsPerZone);
}

int cellsOf(const Part& battery) {
    return 5 + (battery.base == Base::Tank ? potencyOf(battery) : 0) +
           (battery.rarity >= Rarity::Rare ? 1 : 0);
}

int potencyOf(const Part& battery) {
    const glm::vec2 range =
        potencies[static_cast<int>(battery.base) - static_cast<int>(allBatteries.front())];
    return static_cast<int>(glm::mix(range.x, range.y, battery.power));
}

} // namespace robodash
