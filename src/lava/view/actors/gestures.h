#pragma once

#include "engine/scene/transform.h"
#include "lava/match/outfit.h"

namespace lava {

/// A golem's whole body at one moment of an act, in its own frame with the feet at the origin.
struct Gesture {
    /// Moves all of it about the waist, and all but the feet about the hips.
    kiln::Transform whole;
    kiln::Transform upper;
    /// From where it rests.
    kiln::Transform head;
    /// Left, then right.
    std::array<kiln::Transform, 2> hands;
    /// From where they stand.
    std::array<kiln::Transform, 2> feet;
};

/// In seconds from the splash, until the fist has gone under.
inline constexpr float sinkingSeconds = 2;

/// Each takes the seconds since it began.
Gesture reel(float seconds);
Gesture flail(float seconds);
Gesture sink(float seconds);
Gesture celebrate(VictoryPose pose, float seconds);

} // namespace lava
