#include "robodash/pilot/blind_player.h"

#include "robodash/pilot/lock_on.h"

namespace robodash {

Command playBlind(const Simulation& simulation, bool fires) {
    const Robot& robot = simulation.state().player.robot;
    const Runner& runner = robot.runner;
    const physics::World& world = simulation.stage().world;
    const glm::vec2 knee = runner.position + glm::vec2(0, 0.8F);
    const glm::vec2 toe = knee + glm::vec2(0.7F, 0);
    const bool atWall = world.castRay(knee, knee + glm::vec2(1.2F, 0), layer::solid).has_value();
    const bool atLedge = !world.castRay(toe, toe - glm::vec2(0, 2), layer::solid | layer::oneWay);
    Command command{.move = {127, 0},
                    .jump = runner.grounded() ? !runner.jumpHeld && (atWall || atLedge) : runner.jumping};
    if (const Robot* foe = fires ? lockOn(simulation, {1, 0}, 0) : nullptr) {
        command.aim = Command::quantize(aimAtEnemy(robot, 0, *foe));
        command.arms = {wantsArm(robot, 0, foe, false), wantsArm(robot, 1, foe, false)};
    }
    return command;
}

} // namespace robodash
