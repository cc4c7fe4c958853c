#include "lava/view/corrections.h"

namespace lava {
namespace {

constexpr float halfLifeSeconds = 0.05F;
// In metres. From farther away it has come back to life, or would glide through half the arena.
constexpr float longestGlide = 5;

glm::vec3 offsetAfter(glm::vec3 offset, glm::vec3 moved) {
    return glm::length(offset - moved) < longestGlide ? offset - moved : glm::vec3(0);
}

} // namespace

void Corrections::absorb(State& previous, const State& shown, const State& corrected) {
    for (int seat = 0; seat < maxSeats; ++seat) {
        const Golem& was = shown.golems[seat];
        const Golem& is = corrected.golems[seat];
        const auto turned = static_cast<std::int16_t>(is.yawUnits - was.yawUnits);
        Golem& before = previous.golems[seat];
        before.position += is.position - was.position;
        before.yawUnits = static_cast<std::int16_t>(before.yawUnits + turned);
        GolemOffset& offset = golems_[seat];
        offset =
            was.alive != is.alive || was.wisp != is.wisp
                ? GolemOffset{}
                : GolemOffset{offsetAfter(offset.position, is.position - was.position),
                              kiln::wrapAngle(offset.yaw - static_cast<float>(turned) * radiansPerAngleUnit)};
    }
    corrected.rocks.forEach([&](kiln::Handle handle, const Rock& is) {
        const Rock* was = shown.rocks.find(handle);
        Rock* before = previous.rocks.find(handle);
        // One that nobody here knew of has been flying for a while, and comes from its thrower's hand.
        const glm::vec3 from =
            was != nullptr && was->owner == is.owner ? was->position : shown.golems[is.owner].eye();
        if (before != nullptr && was != nullptr) {
            before->position += is.position - was->position;
        }
        rocks_[handle.index] = {handle, offsetAfter(position(handle), is.position - from)};
    });
}

void Corrections::advance(float seconds) {
    const float left = std::exp2(-seconds / halfLifeSeconds);
    for (GolemOffset& offset : golems_) {
        offset = {offset.position * left, offset.yaw * left};
    }
    for (RockOffset& offset : rocks_) {
        offset.position *= left;
    }
}

} // namespace lava
