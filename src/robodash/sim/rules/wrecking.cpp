// The loop: a dash wrecks, and a wreck gives back the dash, lengthens the chain and drives off the storm.

#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

constexpr int killsPerLeech = 15;
constexpr int pointsPerKill = 25;
// A dash catches what is this far from the robot.
constexpr float droneReach = 0.9F;
constexpr float robotReach = 0.3F;

// In the air it springs off the wreck, to the same height above it however it came, so that a row can be
// crossed.
void finish(const Tick& tick, Robot& robot, glm::vec2 victim) {
    Runner& runner = robot.runner;
    tick.emit({Event::Kind::Finished, victim, {runner.facing, 0}});
    if (!tick.stage.footingBelow(robot.center(), robot.gait.size.y)) {
        const float height = std::clamp(victim.y + 1 - robot.center().y, 0.2F, 2.6F);
        runner.knock({static_cast<float>(runner.facing) * robot.gait.runSpeed,
                      std::sqrt(2 * robot.gait.gravity * height)},
                     0);
    }
}

} // namespace

void wreckByDash(const Tick& tick) {
    State& state = tick.state;
    Robot& robot = state.player.robot;
    state.enemies.forEach([&](kiln::Handle, Robot& enemy) {
        if (enemy.frail() && enemy.hurtBox().overlaps(robot.body().grown(robotReach))) {
            enemy.health = 0;
            finish(tick, robot, enemy.center());
        }
    });
    state.drones.forEach([&](kiln::Handle handle, glm::vec2 drone) {
        if (robot.body().grown(droneReach).contains(drone)) {
            state.drones.remove(handle);
            finish(tick, robot, drone);
            countKill(tick, drone);
            tick.emit({.kind = Event::Kind::Killed,
                       .position = drone,
                       .size = glm::vec2(0.6F),
                       .chain = state.tally.chain});
        }
    });
}

void countKill(const Tick& tick, glm::vec2 position) {
    Tally& tally = tick.state.tally;
    Player& player = tick.state.player;
    tally.kills += 1;
    tally.chain += 1;
    tally.chainTicks = toTicks(tick.tuning.chainSeconds);
    tally.longestChain = std::max(tally.longestChain, tally.chain);
    tally.killPoints += pointsPerKill * std::min(tally.chain, Tally::richestChain);

    Runner& runner = player.robot.runner;
    if (std::exchange(runner.dashesUsed, 0) > 0) {
        runner.dashCooldownTicks = 0;
        tick.emit({Event::Kind::Recharged, player.robot.center()});
    }
    repelStorm(tick, position);
    if (tally.chain % killsPerRepair(tick.tuning, tick.stage.section.number) == 0) {
        repair(tick, 1);
    }
    if (player.robot.design.build.battery.modifiers.has(Modifier::Leech) &&
        ++player.leechKills >= killsPerLeech) {
        player.leechKills = 0;
        repair(tick, 1);
    }
}

} // namespace robodash
