#include "robodash/pilot/lock_on.h"

namespace robodash {

const Robot* lockOn(const Simulation& simulation, glm::vec2 direction, float leastAlignment) {
    constexpr float range = 15;
    const State& state = simulation.state();
    const glm::vec2 shoulder = state.player.robot.shoulder();
    const Robot* likeliest = nullptr;
    float lowestCost = 0;
    state.enemies.forEach([&](kiln::Handle, const Robot& enemy) {
        const float distance = glm::distance(enemy.center(), shoulder);
        const float alignment = glm::dot(direction, kiln::directionOr(enemy.center() - shoulder, direction));
        const float cost = distance * (2 - alignment);
        if ((distance < range || enemy.design.guardian) && alignment >= leastAlignment &&
            (likeliest == nullptr || cost < lowestCost) && state.playArea().contains(enemy.center()) &&
            simulation.stage().inSight(shoulder, enemy.center())) {
            likeliest = &enemy;
            lowestCost = cost;
        }
    });
    return likeliest;
}

glm::vec2 aimAtEnemy(const Robot& robot, int arm, const Robot& enemy) {
    return robot.weapon(arm).aimAt(enemy.center() - robot.shoulder());
}

} // namespace robodash
