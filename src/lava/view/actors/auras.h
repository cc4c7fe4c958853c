#pragma once

// The light that marks golems and goals.

#include "lava/view/actors/golem_rig.h"

namespace lava {

/// Its glow, its shields, the shimmer of its protection, and where it will land.
void addAura(Scenery& scenery, const Snapshot& snapshot, int seat, const Stance& stance);

/// A golden beam that shows from across the arena where the crown is.
void addCrownLight(Scenery& scenery, glm::vec3 position);

/// A column of light on the place that a trial's hero must reach.
void addBeacon(Scenery& scenery, glm::vec3 foot);

} // namespace lava
