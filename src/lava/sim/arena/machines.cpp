#include "lava/sim/arena/machines.h"

namespace lava {
namespace {

// In metres, from the middle of the beam to that of a golem that it touches.
constexpr float armContact = 0.3F + golemRadius;
constexpr float hammerHeadHeight = 3;

} // namespace

float yawOfArm(const Arm& arm, float seconds) {
    return arm.yaw + kiln::tau * glm::fract(seconds / arm.turnSeconds);
}

Sweep::Sweep(const Arm& arm, const Ground& ground, float seconds)
    : hub(ground.find(arm.hub)), reach(ground[arm.hub.piece].stands() ? arm.reach : 0),
      yaw(yawOfArm(arm, seconds) + ground[arm.hub.piece].angles.x), speed(kiln::tau / arm.turnSeconds) {}

bool Sweep::reaches(glm::vec3 feet) const {
    return reach > 0 && glm::distance(flat(feet), flat(hub)) < reach + golemRadius / 2 &&
           feet.y < hub.y + armHeight && feet.y > hub.y - golemHeight / 2;
}

bool Sweep::touches(glm::vec3 feet) const {
    const glm::vec2 offset = flat(feet - hub);
    const glm::vec2 along = headingOf(yaw);
    return reaches(feet) && glm::dot(offset, along) > 0 &&
           std::abs(glm::dot(offset, rightOf(along))) < armContact;
}

float Sweep::secondsUntil(glm::vec2 spot) const {
    const glm::vec2 offset = spot - flat(hub);
    const float ahead = kiln::tau * glm::fract((yawOf(offset) - yaw) * glm::sign(speed) / kiln::tau);
    return (ahead - armContact / std::max(glm::length(offset), armContact)) / std::abs(speed);
}

// Mostly round with the beam and only a little outward, so that the middle of a floor is still safer than its
// edge.
glm::vec2 Sweep::pushAt(glm::vec2 spot) const {
    const glm::vec2 along = headingOf(yaw);
    const float side = glm::dot(spot - flat(hub), rightOf(along)) > 0 ? 1 : -1;
    return glm::normalize(rightOf(along) * side + along * 0.2F);
}

float hammerTime(const Hammer& hammer, float seconds) {
    // Put forward, so that the first is already rising when a fight begins.
    const float start = hammerRestSeconds + hammer.phase * hammer.seconds;
    return hammer.seconds * glm::fract((start + seconds) / hammer.seconds);
}

bool isUnder(const Hammer& hammer, const Ground& ground, glm::vec3 feet, float margin) {
    const glm::vec3 offset = feet - ground.find(hammer.target);
    return ground[hammer.target.piece].stands() && glm::length(flat(offset)) < hammer.radius + margin &&
           offset.y > -golemHeight / 2 && offset.y < hammerHeadHeight;
}

} // namespace lava
