#include "robodash/sim/setup/run_rules.h"

namespace robodash {

float RunRules::damageFactor() const {
    return twist == Twist::Glass ? 2 : twist == Twist::Gilded ? 0.5F : 1;
}

Tuning tuningUnder(const RunRules& rules, Tuning tuning) {
    float stormPace = static_cast<float>(rules.assists.stormSpeed) / 100;
    switch (rules.twist) {
    case Twist::Gale:
        tuning.runSpeed *= 1.2F;
        stormPace *= 1.25F;
        break;
    case Twist::Moon:
        tuning.gravity *= 0.55F;
        tuning.fallSpeed *= 0.7F;
        tuning.jumpHeight *= 1.2F;
        break;
    case Twist::Blitz:
        tuning.dashCooldown *= 0.4F;
        tuning.enemyReload *= 0.6F;
        break;
    default:
        break;
    }
    tuning.stormSpeed *= stormPace;
    tuning.stormLeash /= stormPace;
    return tuning;
}

} // namespace robodash
