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

bool wantsArm(const Robot& robot, int index, const Robot* foe, bool threatened) {
    const Base base = robot.design.build.arms[index].base;
    const float distance =
        foe != nullptr ? glm::distance(foe->body().nearest(robot.center()), robot.center()) : 1e9F;
    const float reach = robot.weapon(index).reach + 0.4F;
    if (base == Base::Shield) {
        return threatened ||
               (distance < reach && robot.arms[index].reloadTicks == 0 && !robot.arms[index].active);
    }
    const float charge = robot.arms[index].level;
    // These two strike when they are let go.
    if (base == Base::Piston) {
        return foe != nullptr && (distance > reach || charge == 0);
    }
    return distance < reach && (base != Base::Magnet || charge < 0.5F);
}

} // namespace robodash
