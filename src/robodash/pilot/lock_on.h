#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// The enemy that the player can see and is most likely to mean: near, and not far from `direction`.
/// `leastAlignment` is the cosine of the widest angle that counts.
const Robot* lockOn(const Simulation& simulation, glm::vec2 direction, float leastAlignment);

/// The direction in which one of the player's arms must point to hit an enemy.
glm::vec2 aimAtEnemy(const Robot& robot, int arm, const Robot& enemy);

/// Whether to hold this arm's button now, with this enemy or none in its sights.
bool wantsArm(const Robot& robot, int index, const Robot* foe, bool threatened);

} // namespace robodash
