#pragma once

#include "engine/core/exact_math.h"
#include "engine/core/math.h"

// Space has y up. A "spot" is a place on the map, with the world's x and z as its x and y.
// At yaw 0 a golem faces -z, and yaw grows to the left.
namespace lava {

inline constexpr glm::vec3 up(0, 1, 0);

constexpr glm::vec2 flat(glm::vec3 vector) {
    return {vector.x, vector.z};
}

constexpr glm::vec3 raised(glm::vec2 spot, float height) {
    return {spot.x, height, spot.y};
}

inline glm::vec2 headingOf(float yaw) {
    return {-kiln::exact::sin(yaw), -kiln::exact::cos(yaw)};
}

inline float yawOf(glm::vec2 heading) {
    return kiln::exact::atan2(-heading.x, -heading.y);
}

constexpr glm::vec2 rightOf(glm::vec2 heading) {
    return {-heading.y, heading.x};
}

inline glm::vec3 aimOf(float yaw, float pitch) {
    return raised(headingOf(yaw) * kiln::exact::cos(pitch), kiln::exact::sin(pitch));
}

/// Turned to the left about the origin.
inline glm::vec2 turned(glm::vec2 spot, float yaw) {
    const glm::vec2 heading = headingOf(yaw);
    return rightOf(heading) * spot.x - heading * spot.y;
}

} // namespace lava
