#pragma once

#include "engine/core/math.h"

#include <array>
#include <span>
#include <vector>

namespace kiln {

/// A closed loop of corners. One that runs the other way round inside another is a hole in it.
using Contour = std::vector<glm::vec2>;

/// Triangles that cover a shape exactly, all with a positive area. Its contours must not cross.
std::vector<std::array<glm::vec2, 3>> triangulate(std::span<const Contour> contours);

} // namespace kiln
