#pragma once

// Private to robodash/sim.

#include "robodash/sim/stage.h"

namespace robodash {

/// Moves an upright box through the world by casts, one axis at a time.
class Slider {
public:
    /// `feet` is the middle of the box's bottom, and is what moves.
    Slider(const physics::World& world, glm::vec2& feet, glm::vec2 size, physics::Layers solid);

    /// Up slopes and over low steps. Returns the wall that stopped it.
    std::optional<physics::Hit> across(float distance);
    /// Round any corner that is less than half its width in. False if a ceiling stopped it.
    bool up(float distance);
    /// Returns what it came to stand on, which may be as much as `snap` farther down.
    std::optional<physics::BodyId> down(float distance, float snap, bool ontoLedges);

private:
    std::optional<physics::Hit> cast(glm::vec2 from, glm::vec2 move, physics::Layers layers) const;
    bool stepUp(float distance);
    /// The one-way platform within `depth` below the feet, and how far down it is.
    std::optional<std::pair<physics::BodyId, float>> findLedge(float depth) const;

    const physics::World& world_;
    glm::vec2& feet_;
    glm::vec2 size_;
    physics::Convex box_;
    physics::Layers solid_;
};

} // namespace robodash
