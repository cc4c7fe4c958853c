#pragma once

#include "robodash/view/art.h"

namespace robodash {

/// All that a guardian's picture follows from.
struct GuardianPose {
    /// Each attack is signalled, made, and then paid for with a rest, in which the guardian is harmless.
    enum class Act { Idle, Signal, Attack, Rest };

    /// From 0 to 4, by zone.
    int zone = 0;
    /// The middle of the bottom of its body, and the height of the floor below that.
    glm::vec2 feet{};
    float floor = 0;
    glm::vec2 velocity{};
    /// -1 or 1.
    int facing = -1;
    /// A unit vector.
    glm::vec2 aim{-1, 0};
    Act act = Act::Idle;
    /// How long the act has lasted, and the clock for whatever sways or spins; in seconds.
    float actSeconds = 0;
    float seconds = 0;
    /// From 0 to 2, as it is worn down.
    int phase = 0;
    /// From 0 to 1, just after a hit.
    float flash = 0;
};

void drawGuardian(kiln::SpriteBatch& batch, const kiln::SpriteSheet& sheet, const GuardianPose& pose);

} // namespace robodash
