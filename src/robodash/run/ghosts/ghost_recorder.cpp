#include "robodash/run/ghosts/ghost_recorder.h"

namespace robodash {

Ghost::Pose poseOf(const State& state) {
    using enum Ghost::Pose::Doing;
    const Robot& robot = state.player.robot;
    const Runner& runner = robot.runner;
    const auto steps = glm::ivec2(glm::round(runner.position * Ghost::stepsPerMetre));
    const float turns = std::atan2(robot.aim.y, robot.aim.x) / kiln::tau + 1;
    const int doing = (runner.grounded() ? Standing : 0) | (runner.dashing() ? Dashing : 0) |
                      (runner.hovering ? Hovering : 0) | (runner.wall != 0 ? Climbing : 0) |
                      (robot.arms[0].active || robot.arms[1].active ? Firing : 0);
    return {state.origin * static_cast<int>(Ghost::stepsPerMetre) + steps, static_cast<std::uint8_t>(doing),
            static_cast<std::uint8_t>(std::lround(turns * Ghost::aimSteps) % Ghost::aimSteps)};
}

Ghost::Leg legOf(const Simulation& simulation, int firstPose) {
    const Section& section = simulation.stage().section;
    const Build& build = simulation.state().player.robot.design.build;
    return {firstPose,    section.number,
            section.lane, simulation.state().origin,
            section.exit, {build.arms[0].base, build.arms[1].base, build.legs.base, build.battery.base}};
}

GhostRecorder::GhostRecorder(const Simulation& simulation, const std::optional<Ghost>& earlier)
    : ghost_{.track = {simulation.rules().seed, simulation.rules().twist},
             .firstTick = simulation.state().tick} {
    ghost_.legs.reserve(Ghost::mostLegs);
    ghost_.poses.reserve(Ghost::mostPoses);
    if (earlier) {
        carryOn(*earlier, simulation.checkpoint());
    }
    record(simulation);
}

void GhostRecorder::carryOn(const Ghost& earlier, const Checkpoint& checkpoint) {
    constexpr float slack = 1.5F;
    const int ticks = checkpoint.tick - earlier.firstTick;
    const int kept = (ticks + Ghost::ticksPerPose - 1) / Ghost::ticksPerPose;
    if (ticks <= 0 || kept > std::ssize(earlier.poses)) {
        return;
    }
    const glm::ivec2 miss =
        earlier.poses[kept - 1].feet - checkpoint.origin * static_cast<int>(Ghost::stepsPerMetre);
    if (glm::length(glm::vec2(miss)) > slack * Ghost::stepsPerMetre) {
        return;
    }
    ghost_.firstTick = earlier.firstTick;
    ghost_.poses.assign(earlier.poses.begin(), earlier.poses.begin() + kept);
    ghost_.legs.assign(earlier.legs.begin(),
                       std::ranges::lower_bound(earlier.legs, kept, {}, &Ghost::Leg::firstPose));
}

void GhostRecorder::record(const Simulation& simulation) {
    const State& state = simulation.state();
    const auto count = static_cast<int>(ghost_.poses.size());
    ghost_.distance = state.tally.distance;
    if (state.tick != ghost_.firstTick + count * Ghost::ticksPerPose || !state.player.alive() ||
        count == Ghost::mostPoses || std::ssize(ghost_.legs) == Ghost::mostLegs) {
        return;
    }
    if (ghost_.legs.empty() || ghost_.legs.back() != legOf(simulation, ghost_.legs.back().firstPose)) {
        ghost_.legs.push_back(legOf(simulation, count));
    }
    ghost_.poses.push_back(poseOf(state));
}

} // namespace robodash
