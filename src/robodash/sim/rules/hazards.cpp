// What the ground itself does to robots: pits, spikes and traps.

#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

constexpr float trapDamage = 45;

void returnFromFall(const Tick& tick) {
    Player& player = tick.state.player;
    tick.emit({Event::Kind::Fell, player.robot.runner.position});
    wound(tick, Cause::Fall);
    if (!player.alive()) {
        return;
    }
    // A foothold of the route is never on the brink, as the last step before a fall always is.
    const glm::vec2 foothold = std::ranges::min(tick.stage.section.route, {}, [&](glm::vec2 point) {
        return glm::distance(point, player.safeGround - glm::vec2(1.5F, 0));
    });
    player.robot.runner = {.position = foothold + glm::vec2(0, 0.4F), .stunTicks = toTicks(0.6F)};
    tick.state.storm = std::min(tick.state.storm, foothold.x - 10);
}

} // namespace

void meetHazards(const Tick& tick) {
    Player& player = tick.state.player;
    Robot& robot = player.robot;
    const Section& section = tick.stage.section;
    if (section.inPit(robot.runner.position)) {
        returnFromFall(tick);
    } else if (section.inSpikes(robot.runner.position, robot.gait.size.x) && !robot.gait.spikeProof) {
        if (strike(tick, robot, {.cause = Cause::Spikes}, robot.center())) {
            robot.runner.knock({robot.runner.velocity.x / 2, std::sqrt(2 * robot.gait.gravity * 2.6F)}, 0);
        }
    } else if (robot.runner.floor && findProp(tick, *robot.runner.floor) == nullptr) {
        player.safeGround = robot.runner.position;
    }
}

void springTraps(const Tick& tick) {
    for (const Trap& trap : tick.stage.section.traps) {
        if (!tick.state.playArea().grown(trap.reach()).contains(trap.base)) {
            continue;
        }
        const Trap::Pose pose = trap.poseAt(tick.state.tick);
        if (pose.strikes) {
            tick.emit({.kind = Event::Kind::Sprung, .position = trap.base, .zone = trap.zone});
        }
        forEachFoe(tick, Side::Nobody, [&](kiln::Handle, Robot& robot) {
            if (pose.harm && pose.harm->overlaps(robot.hurtBox()) && robot.numbTicks == 0) {
                strike(tick, robot, {Side::Nobody, trapDamage, 9, {}, causeOf(trap.zone, Cause::Press)},
                       pose.harm->center());
                robot.numbTicks = robot.isPlayer() ? 0 : toTicks(0.5F);
            }
        });
    }
}

} // namespace robodash
