#pragma once

#include "engine/core/math.h"

namespace lava {

/// The sky and its light at one hour. Colours are linear.
struct Daylight {
    /// Toward the sun, or at night the moon.
    glm::vec3 toDisc{};
    /// The same, held high enough that shadows stay short and the ground stays bright.
    glm::vec3 toLight{};
    glm::vec3 disc{};
    glm::vec3 direct{};
    glm::vec3 ambient{};
    glm::vec3 horizon{};
    glm::vec3 sky{};
    glm::vec3 zenith{};
    glm::vec3 cloud{};
    float stars = 0;
};

/// The sun rises at 6 and sets at 18.
Daylight daylightAt(float hour);

} // namespace lava
