#pragma once

#include "engine/core/math.h"

#include <array>

namespace lava {

/// The colour of the clear sky, which is the same to the left of the sun as to the right. Linear.
struct SkyTable {
    static constexpr int columns = 24;
    static constexpr int rows = 24;

    /// A column's share of the way across is the sine of half the bearing from the sun, and a row's is the
    /// square root of the height. Both crowd the texels where the colour changes fastest.
    std::array<glm::vec4, std::size_t{columns} * rows> texels{};

    /// With the sun toward +x.
    static glm::vec3 rayOf(int column, int row);
    glm::vec4& at(int column, int row) { return texels[row * columns + column]; }
};

/// Sunlight scattered toward the eye by air (Rayleigh) and by ash (Mie), for a sun of brightness 1.
/// A height is the y of a unit vector.
SkyTable scatterSunlight(float sunHeight);

/// The share of sunlight that gets through to the ground.
glm::vec3 sunlightThroughAir(float sunHeight);

} // namespace lava
