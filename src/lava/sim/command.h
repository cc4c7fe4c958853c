#pragma once

#include "engine/core/math.h"

#include <array>
#include <cstdint>

namespace lava {

inline constexpr int maxSeats = 4;
inline constexpr int noSeat = -1;

/// Angles are whole numbers, 65,536 to the turn, so that they add up exactly.
inline constexpr float radiansPerAngleUnit = kiln::tau / 65'536;

/// What one player does in one tick. Nothing else goes into the simulation. It says how things are and not
/// how they have changed, so one that is repeated in place of a late one neither turns nor jumps again.
struct Command {
    static constexpr float fullTilt = 127;

    std::int8_t right = 0;
    std::int8_t forward = 0;
    /// Where the player looks, in angle units to the left and up. They wrap round, and begin anywhere: the
    /// golem's own angles keep an offset from them, which a spawn or the limit of its pitch changes.
    std::int16_t yaw = 0;
    std::int16_t pitch = 0;
    /// Held. A jump comes when it goes down.
    bool jump = false;
    /// These two repeat while they are held.
    bool throwRock = false;
    bool shove = false;
    /// Ends the warm-up or the break after a round. In a fight, the golem gives up.
    bool skip = false;

    /// x right and y forward, at most 1 long.
    void setMove(glm::vec2 move) {
        const glm::vec2 steps = glm::round(kiln::limitLength(move, 1) * fullTilt);
        right = static_cast<std::int8_t>(steps.x);
        forward = static_cast<std::int8_t>(steps.y);
    }
    glm::vec2 move() const { return kiln::limitLength(glm::vec2(right, forward) / fullTilt, 1); }

    /// Whether it does more than look.
    bool acts() const { return right != 0 || forward != 0 || jump || throwRock || shove; }

    /// Looks this many radians to the left and up from where `last` did, or as far as one tick allows.
    void turnFrom(const Command& last, glm::vec2 radians) {
        const glm::ivec2 units = glm::clamp(glm::round(radians / radiansPerAngleUnit), -32'767.0F, 32'767.0F);
        yaw = static_cast<std::int16_t>(last.yaw + units.x);
        pitch = static_cast<std::int16_t>(last.pitch + units.y);
    }
    /// In angle units, the short way round.
    glm::ivec2 turnSince(const Command& last) const {
        return {static_cast<std::int16_t>(yaw - last.yaw), static_cast<std::int16_t>(pitch - last.pitch)};
    }

    static void visit(auto& self, auto& fields) {
        fields(self.right, self.forward, self.yaw, self.pitch, self.jump, self.throwRock, self.shove,
               self.skip);
    }
};

using Commands = std::array<Command, maxSeats>;

} // namespace lava
