#pragma once

#include "engine/core/math.h"

namespace robodash {

/// A level stretch, rightward from its left end.
struct Span {
    glm::vec2 left{};
    float width = 0;

    glm::vec2 at(float share) const { return left + glm::vec2(width * share, 0); }
};

} // namespace robodash
