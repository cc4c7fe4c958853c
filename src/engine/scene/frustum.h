#pragma once

#include "engine/core/math.h"

#include <glm/mat4x4.hpp>

#include <array>

namespace kiln {

/// The space that a projection shows.
class Frustum {
public:
    /// Holds everything.
    Frustum() = default;
    explicit Frustum(const glm::mat4& viewProjection);

    /// Never false for a sphere that shows, but may be true for one just past a corner.
    bool touches(glm::vec3 center, float radius) const;

private:
    /// A unit normal that points inward, and the origin's distance inside.
    std::array<glm::vec4, 6> planes_{};
};

} // namespace kiln
