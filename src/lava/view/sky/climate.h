#pragma once

#include "lava/sim/arena/arena.h"

namespace lava {

/// How a landscape changes the sky, the light and the lava. Colours are linear.
struct Climate {
    /// A colour at the horizon, and one high up.
    struct Gradient {
        glm::vec3 low{};
        glm::vec3 high{};
    };

    /// The share of the clear sky that these take the place of.
    float veil = 0;
    Gradient day;
    Gradient night;
    /// A roof hides all of the sky but the top, through which the light falls.
    bool roofed = false;
    bool aurora = false;
    /// The strength of the lava's glow on the low sky.
    float skyglow = 1;
    /// In metres: where the haze is thickest.
    float sight = 580;

    /// Times the direct light and the ambient.
    glm::vec3 direct{1};
    glm::vec3 ambient{1};
    /// What the far land throws back on itself by day, which keeps the colour in its shade.
    glm::vec3 bounce{};

    /// Of the plates on the lava: by the arena, and far from it.
    glm::vec3 crust{0.05F, 0.012F, 0.022F};
    glm::vec3 farCrust = crust;
    /// Taken from the heat of the far lava, so that more of it has set.
    float chill = 0;
    /// In m/s toward +z.
    float current = 0;

    /// The effect that drifts through the air, if there is one.
    std::string_view weather;
};

const Climate& climateOf(Landscape landscape);

} // namespace lava
