#pragma once

#include "lava/sim/ground.h"

namespace lava {

/// Of a pickup's middle above the ground, in metres.
inline constexpr float pickupHeight = 1.3F;

/// What a pickup fills Golem::charges to.
int chargesOf(Power power, const Tuning& tuning);
/// Of the middle of a pickup that waits at one of the arena's sites.
glm::vec3 pickupPosition(const Ground& ground, int site);

} // namespace lava
