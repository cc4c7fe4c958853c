#pragma once

#include "robodash/gen/part.h"

#include <glm/vec2.hpp>

namespace robodash {

/// Something that happened in a tick, for the picture and the sound. The simulation never reads one back.
struct Event {
    enum class Kind {
        // clang-format off
        Jumped, AirJumped, Landed, Stomped, Dashed,
        Fired, Overheated, Blocked, Ricochet, Fizzled, Hit, Zapped, Signalled, Killed, Exploded, Smashed, Thudded,
        Hurt, Fell, Died, Collected, Repaired, Swapped, Bought, Refused, StormWoke, Entered, Crossed,
        Sprung, Remembered, Combined, Challenged, WoundUp, Launched, Rayed, Slammed, Enraged, Vanquished,
        // clang-format on
    };

    Kind kind{};
    glm::vec2 position{};
    /// The way it points. For Zapped it reaches to the far end, and for Crossed it is how far the origin
    /// moved.
    glm::vec2 direction{};
    /// A speed for Landed and Thudded, a radius for Stomped and Exploded, the chain's length for Killed.
    /// The Cause for Hurt and Died, the Zone for Sprung, the memory for Remembered, the Combo for Combined.
    float amount = 0;
    /// The arm that fired, or the legs that jumped.
    Base base{};
    bool byPlayer = false;
};

} // namespace robodash
