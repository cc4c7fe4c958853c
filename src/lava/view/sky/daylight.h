#pragma once

#include "lava/view/sky/atmosphere.h"
#include "lava/view/sky/climate.h"

namespace lava {

/// The sky and its light at one hour. Colours are linear.
struct Daylight {
    glm::vec3 toSun{};
    glm::vec3 toMoon{};
    /// Toward whichever of them casts the shadows, held high enough that the ground stays bright.
    glm::vec3 toLight{};
    glm::vec3 sunDisc{};
    glm::vec3 direct{};
    glm::vec3 ambient{};
    glm::vec3 cloudLit{};
    glm::vec3 cloudShade{};
    /// From 0 by day to 1, when the stars are at their brightest.
    float night = 0;
    /// As it is shown: exposed, and with the night's own glow and the lava's.
    SkyTable sky;
};

/// The sun rises at 6 and sets at 18.
Daylight daylightAt(float hour, const Climate& climate = {});

} // namespace lava
