#include "engine/scene/camera.h"

#include <glm/gtc/matrix_transform.hpp>

namespace kiln {
namespace {

constexpr float nearest = 0.1F;
constexpr float farthest = 1000;

} // namespace

void Camera::lookAt(glm::vec3 target) {
    const glm::vec3 line = target - position;
    rotation = facing(std::atan2(-line.x, -line.z), std::atan2(line.y, std::hypot(line.x, line.z)));
}

glm::mat4 Camera::viewProjection() const {
    const glm::mat4 view = glm::translate(glm::mat4_cast(glm::conjugate(rotation)), -position);
    return glm::perspective(fieldOfView, viewport.size.x / viewport.size.y, nearest, farthest) * view;
}

glm::vec2 Camera::spread() const {
    return glm::vec2(viewport.size.x / viewport.size.y, 1) * std::tan(fieldOfView / 2);
}

glm::vec3 Camera::toLocal(glm::vec3 point) const {
    return glm::conjugate(rotation) * (point - position);
}

std::optional<glm::vec2> Camera::toScreen(glm::vec3 point) const {
    const glm::vec3 local = toLocal(point);
    if (-local.z < nearest) {
        return std::nullopt;
    }
    const glm::vec2 fromCenter = glm::vec2(local.x, -local.y) / (spread() * -local.z);
    return viewport.center() + fromCenter * viewport.size / 2.0F;
}

glm::vec3 Camera::directionAt(glm::vec2 pixel) const {
    const glm::vec2 offset = (pixel - viewport.center()) / viewport.size * 2.0F * spread();
    return rotation * glm::normalize(glm::vec3(offset.x, -offset.y, -1));
}

} // namespace kiln
