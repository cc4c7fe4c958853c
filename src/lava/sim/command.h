#pragma once

#include "engine/core/math.h"

#include <array>
#include <cstdint>

namespace lava {

inline constexpr int maxSeats = 4;
inline constexpr int noSeat = -1;

/// Angles are whole numbers, 65,536 to the turn, so that they add up exactly.
inline constexpr float radiansPerAngleUnit = kiln::tau / 65'536;

/// What one player does in one tick. Nothing else goes into the simulation.
struct Command {
    static constexpr float fullTilt = 127;

    std::int8_t right = 0;
    std::int8_t forward = 0;
    /// Angle units to the left, and up, since the last tick.
    std::int16_t turn = 0;
    std::int16_t tilt = 0;
    /// Only in the tick of the press.
    bool jump = false;
    /// These two repeat while they are held.
    bool throwRock = false;
    bool shove = false;

    /// x right and y forward, at most 1 long.
    void setMove(glm::vec2 move) {
        const glm::vec2 steps = glm::round(kiln::limitLength(move, 1) * fullTilt);
        right = static_cast<std::int8_t>(steps.x);
        forward = static_cast<std::int8_t>(steps.y);
    }
    glm::vec2 move() const { return kiln::limitLength(glm::vec2(right, forward) / fullTilt, 1); }

    /// Radians to the left and up. What does not fit in a command is dropped; `look` tells how much did.
    void setLook(glm::vec2 radians) {
        const glm::vec2 units = glm::clamp(glm::round(radians / radiansPerAngleUnit), -32'767.0F, 32'767.0F);
        turn = static_cast<std::int16_t>(units.x);
        tilt = static_cast<std::int16_t>(units.y);
    }
    glm::vec2 look() const { return glm::vec2(turn, tilt) * radiansPerAngleUnit; }
};

using Commands = std::array<Command, maxSeats>;

} // namespace lava
