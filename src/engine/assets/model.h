#pragma once

#include "engine/assets/asset_cache.h"
#include "engine/core/math.h"

#include <array>

namespace kiln {

struct Material {
    /// sRGB; an MTL file's Kd, times the corners' own colours if they have any.
    glm::vec3 color{0.8F};
    /// Drawn at its full colour whatever the light; any Ke above zero.
    bool glows = false;
    /// Takes the colour that the game gives the object; a material name that begins with "team".
    bool tinted = false;
};

/// A flat-shaded model.
struct Model {
    struct Triangle {
        /// Anticlockwise from outside.
        std::array<glm::vec3, 3> corners{};
        Material material;
    };

    std::vector<Triangle> triangles;
};

inline constexpr std::size_t maxModelTriangles = 100'000;

/// Wavefront OBJ with its MTL file. The stand-in is a glowing magenta octahedron.
AssetKind<Model> modelKind(std::size_t maxTriangles = maxModelTriangles);

} // namespace kiln
