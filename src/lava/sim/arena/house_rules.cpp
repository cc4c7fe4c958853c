#include "lava/sim/arena/house_rules.h"

#include <algorithm>
#include <cmath>

namespace lava {

Tuning HouseRules::applyTo(Tuning tuning) const {
    const auto factor = [this](Rule rule) { return static_cast<float>(percents[rule]) / usual; };
    tuning.gravity *= factor(Gravity);
    tuning.rockGravity *= factor(Gravity);
    // A heavy golem still gets up the same steps.
    tuning.jumpHeight /= std::sqrt(std::min(factor(Gravity), 1.0F));
    tuning.geyserLift *= std::sqrt(factor(Gravity));
    tuning.blastRadius *= factor(Blast);
    tuning.blastPush *= std::sqrt(factor(Blast));
    tuning.rockCooldown *= factor(Cooldowns);
    tuning.shoveCooldown *= factor(Cooldowns);
    tuning.powerCooldown *= factor(Cooldowns);
    tuning.runSpeed *= factor(Speed);
    tuning.pickupSeconds /= factor(Pickups);
    return tuning;
}

} // namespace lava
