#include "robodash/sim/firepower.h"

#include "engine/core/fixed_step.h"
#include "robodash/gen/combos.h"

namespace robodash {
namespace {

float blowsPerSecond(Base base, const Weapon& weapon) {
    const float reload = kiln::toSeconds(weapon.reloadTicks);
    // One tick of each reload goes to letting go.
    const float charging = weapon.haste * (reload - kiln::tickSeconds);
    switch (base) {
    case Base::Beam: {
        const int blows = (kiln::toTicks(beamSeconds) + weapon.reloadTicks - 1) / weapon.reloadTicks;
        return static_cast<float>(blows) / (beamSeconds + coolingSeconds);
    }
    case Base::Piston:
        return punchOf(charging / pistonSeconds) / reload;
    case Base::Magnet:
        return static_cast<float>(shardsOf(charging / magnetSeconds)) / reload;
    default:
        return static_cast<float>(weapon.shots) / reload;
    }
}

float damageOfArms(const Build& build, std::initializer_list<int> arms, Posture posture) {
    float damage = 0;
    bool burns = false;
    for (const int arm : arms) {
        const Weapon weapon = weaponWithCombos(build, arm, posture);
        damage += weapon.damage * blowsPerSecond(build.arms[arm].base, weapon);
        burns = burns || weapon.modifiers.has(Modifier::Burn);
    }
    return damage + (burns ? burnPerSecond : 0);
}

} // namespace

float damagePerSecond(const Build& build, int arm) {
    return damageOfArms(build, {arm}, bestPosture);
}

float damagePerSecond(const Build& build) {
    return makes(build, Combo::Shredder) ? damagePerSecond(build, build.arms[0].base == Base::Saw ? 0 : 1)
                                         : damageOfArms(build, {0, 1}, bestPosture);
}

} // namespace robodash
