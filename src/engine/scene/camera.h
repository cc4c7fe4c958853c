#pragma once

#include "engine/scene/transform.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace kiln {

/// A perspective view that fills one rectangle of the screen.
struct Camera {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};
    /// In radians, from the bottom of the view to its top.
    float fieldOfView = radians(60);
    /// In pixels.
    Rect viewport;

    void lookAt(glm::vec3 target);

    glm::mat4 viewProjection() const;
    /// Half the width and height of what is seen one metre ahead.
    glm::vec2 spread() const;
    /// A point in the camera's own frame: x right, y up, -z ahead.
    glm::vec3 toLocal(glm::vec3 point) const;
    /// The pixel where a point appears, which may be outside the viewport. Nothing for a point behind.
    std::optional<glm::vec2> toScreen(glm::vec3 point) const;
    /// The unit vector from the camera through a pixel.
    glm::vec3 directionAt(glm::vec2 pixel) const;
};

} // namespace kiln
