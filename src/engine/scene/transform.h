#pragma once

#include "engine/core/math.h"

#include <glm/gtc/quaternion.hpp>

namespace kiln {

/// Scale, then rotation, then position. Space is right-handed with y up, and an object faces its -z.
struct Transform {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};

    glm::vec3 apply(glm::vec3 point) const { return position + rotation * (point * scale); }
    /// Where something ends up that is placed relative to this. Exact when this scale is the same on each
    /// axis.
    Transform place(const Transform& local) const {
        return {apply(local.position), rotation * local.rotation, scale * local.scale};
    }
};

/// Turned left by `yaw`, then up by `pitch`, then rolled anticlockwise; in radians.
glm::quat facing(float yaw, float pitch = 0, float roll = 0);

} // namespace kiln
