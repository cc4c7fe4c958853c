#pragma once

#include "engine/core/math.h"

#include <glm/ext/vector_int2_sized.hpp>

#include <array>

namespace robodash {

/// What one robot is told for one tick. The player's is the only input to the simulation.
struct Command {
    /// Both are from -127 to 127, with y up. A robot with no aim points the way it runs.
    glm::i8vec2 move{};
    glm::i8vec2 aim{};
    bool jump = false;
    bool dash = false;
    bool swap = false;
    /// Left, then right.
    std::array<bool, 2> arms{};

    static glm::i8vec2 quantize(glm::vec2 axes) { return glm::round(glm::clamp(axes, -1.0F, 1.0F) * 127.0F); }

    glm::vec2 movement() const { return glm::vec2(move) / 127.0F; }
    /// More down than sideways, so that a stick that sags while running drops through nothing.
    bool down() const { return move.y < -90 && -move.y >= std::abs(move.x); }
};

} // namespace robodash
