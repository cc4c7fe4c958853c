#include "robodash/run/ghosts/rival.h"

#include "engine/core/fixed_step.h"

namespace robodash {
namespace {

// Other exits lead to sections of other lengths, so two runs are lined up by the junction that they share.
glm::ivec2 originFromPlayers(const Ghost::Leg& leg, const Simulation& simulation) {
    const Section& section = simulation.stage().section;
    switch (leg.section - section.number) {
    case -1:
        return -leg.exit;
    case 0:
        return {};
    case 1:
        return section.exit;
    default:
        return leg.origin - simulation.state().origin;
    }
}

Robot robotIn(const Ghost::Leg& leg, const Ghost::Pose& pose, const Tuning& tuning) {
    using enum Ghost::Pose::Doing;
    Design design;
    for (int slot = 0; slot < slotCount; ++slot) {
        design.build.at(static_cast<Slot>(slot)).base = leg.parts[slot];
    }
    Robot robot(design, {}, tuning);
    const float angle = kiln::tau * static_cast<float>(pose.aim) / Ghost::aimSteps;
    robot.aim = {std::cos(angle), std::sin(angle)};
    robot.runner.floor = (pose.doing & Standing) != 0 ? std::optional(physics::BodyId{}) : std::nullopt;
    robot.runner.dashTicks = (pose.doing & Dashing) != 0 ? 1 : 0;
    robot.runner.hovering = (pose.doing & Hovering) != 0;
    robot.runner.wall = (pose.doing & Climbing) != 0 ? 1 : 0;
    robot.arms[0].active = (pose.doing & Firing) != 0;
    return robot;
}

} // namespace

std::optional<Rival::Sighting> Rival::sight(const Simulation& simulation, float ticksAgo) const {
    constexpr float longestLeap = 3;
    const Section& section = simulation.stage().section;
    const float now = kind == Kind::Racer ? playhead
                                          : static_cast<float>(simulation.state().tick - ghost.firstTick) /
                                                Ghost::ticksPerPose;
    const float time = now - ticksAgo / Ghost::ticksPerPose;
    if (time < 0 || time >= static_cast<float>(std::ssize(ghost.poses) - 1)) {
        return std::nullopt;
    }
    const auto index = static_cast<int>(time);
    const Ghost::Leg& leg = *(std::ranges::upper_bound(ghost.legs, index, {}, &Ghost::Leg::firstPose) - 1);
    const Ghost::Pose& pose = ghost.poses[index];
    const glm::vec2 local =
        glm::vec2(pose.feet - leg.origin * static_cast<int>(Ghost::stepsPerMetre)) / Ghost::stepsPerMetre;
    glm::vec2 stride = glm::vec2(ghost.poses[index + 1].feet - pose.feet) / Ghost::stepsPerMetre;
    // One that is put back after a fall does not fly there.
    stride = glm::length(stride) > longestLeap ? glm::vec2(0) : stride;

    const bool apart = leg.lane != section.lane && local.x > hall::porchEnd;
    Sighting sighting{robotIn(leg, pose, simulation.rules().tuning),
                      std::abs(leg.section - section.number) > 1 || (leg.section == section.number && apart)};
    Runner& runner = sighting.robot.runner;
    runner.position = glm::vec2(originFromPlayers(leg, simulation)) + local + stride * glm::fract(time);
    runner.velocity = stride / kiln::toSeconds(Ghost::ticksPerPose);
    return sighting;
}

} // namespace robodash
