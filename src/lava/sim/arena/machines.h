#pragma once

// Where an arena's arms and hammers are. They follow the round's clock, and so need no state.

#include "lava/sim/ground.h"

namespace lava {

/// In metres above its hub: a golem whose feet are higher has cleared an arm.
inline constexpr float armHeight = 0.95F;

/// An arm at one moment.
struct Sweep {
    Sweep(const Arm& arm, const Ground& ground, float seconds);

    /// Whether it passes over a golem's place at that golem's height, at some point in its turn.
    bool reaches(glm::vec3 feet) const;
    bool touches(glm::vec3 feet) const;
    /// Until it next touches a golem that stays there.
    float secondsUntil(glm::vec2 spot) const;
    /// The way that its side pushes a golem there.
    glm::vec2 pushAt(glm::vec2 spot) const;

    glm::vec3 hub;
    float reach;
    /// In radians, and radians a second.
    float yaw;
    float speed;
};

/// In the frame of the piece that it stands on.
float yawOfArm(const Arm& arm, float seconds);

/// A hammer lies on the ground for the first of these after a blow, and its ring shows for the second before
/// one.
inline constexpr float hammerRestSeconds = 0.35F;
inline constexpr float hammerWarningSeconds = 1.5F;

/// Since its last blow.
float hammerTime(const Hammer& hammer, float seconds);
/// Whether a golem is where its blow will fall.
bool isUnder(const Hammer& hammer, const Ground& ground, glm::vec3 feet, float margin = 0);

} // namespace lava
