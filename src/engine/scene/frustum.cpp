#include "engine/scene/frustum.h"

#include <glm/matrix.hpp>

namespace kiln {

Frustum::Frustum(const glm::mat4& viewProjection) {
    const glm::mat4 rows = glm::transpose(viewProjection);
    for (int side = 0; side < std::ssize(planes_); ++side) {
        const glm::vec4 plane = rows[3] + rows[side / 2] * (side % 2 == 0 ? 1.0F : -1.0F);
        planes_[side] = plane / glm::length(glm::vec3(plane));
    }
}

bool Frustum::touches(glm::vec3 center, float radius) const {
    return std::ranges::all_of(
        planes_, [&](glm::vec4 plane) { return glm::dot(glm::vec3(plane), center) + plane.w >= -radius; });
}

} // namespace kiln
