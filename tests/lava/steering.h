#pragma once

#include "lava/sim/directions.h"
#include "support/desktop_game.h"

#include <sstream>

namespace lava::test {

// For steering the first seat by what the status says.

inline glm::vec2 spotOf(const support::DesktopGame& game, int seat) {
    glm::vec3 position(0);
    char comma = 0;
    std::istringstream(game.text("position", seat)) >> position.x >> comma >> position.y >> comma >>
        position.z;
    return flat(position);
}

/// In radians to the left.
inline float turnToward(const support::DesktopGame& game, glm::vec2 spot) {
    return kiln::wrapAngle(yawOf(spot - spotOf(game, 0)) - game.number("yaw"));
}

/// The tilt of the right stick that makes most of that turn in a tenth of a second.
inline Sint16 stickFor(float turn) {
    return static_cast<Sint16>(
        std::copysign(0.2F + 0.8F * std::min(1.0F, std::sqrt(std::abs(turn) * 2)), -turn) *
        SDL_JOYSTICK_AXIS_MAX);
}

} // namespace lava::test
