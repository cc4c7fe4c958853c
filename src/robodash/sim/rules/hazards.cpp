// What the ground itself does to robots: pits, spikes and traps.

#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

constexpr float trapDamage = 45;

// A foothold of the route is never on the brink, as the last step before a fall always is.
glm::vec2 refugeOf(const Stage& stage, const Player& player) {
    const Section& section = stage.section;
    const float x = player.robot.runner.position.x;
    // A set piece may not be there for a second try, so a fall in one leads on.
    if (section.setPiece && section.setPiece->covers(x)) {
        return *std::ranges::find_if(section.route, [&](glm::vec2 point) {
            return point.x > x + 1.5F && stage.footingBelow(point + glm::vec2(0, 0.5F), 1);
        });
    }
    return std::ranges::min(section.route, {}, [&](glm::vec2 point) {
        return glm::distance(point, player.safeGround - glm::vec2(1.5F, 0));
    });
}

void returnFromFall(const Tick& tick) {
    Player& player = tick.state.player;
    tick.emit({Event::Kind::Fell, player.robot.runner.position});
    wound(tick, Cause::Fall);
    if (!player.alive()) {
        return;
    }
    const glm::vec2 foothold = refugeOf(tick.stage, player);
    Runner& runner = player.robot.runner;
    runner = {
        .position = foothold + glm::vec2(0, 0.4F), .stunTicks = toTicks(0.6F), .cueTicks = runner.cueTicks};
    tick.state.storm.front = std::min(tick.state.storm.front, foothold.x - 12);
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
    } else if (robot.runner.floor && robot.runner.floor != Runner::deck &&
               findProp(tick, *robot.runner.floor) == nullptr) {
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
