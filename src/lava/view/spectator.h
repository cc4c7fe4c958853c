#pragma once

#include "lava/view/world_view.h"

namespace lava {

/// A camera that circles the arena and keeps whoever is still fighting in the picture.
class Spectator {
public:
    /// From this side of the arena, in radians.
    explicit Spectator(float bearing = 0) : bearing_(bearing) {}

    void advance(const WorldView& world, float seconds);
    View view(const kiln::Rect& viewport) const;
    /// From the same side, a few steps from one golem.
    View closeUp(const Stance& stance, const kiln::Rect& viewport) const;

private:
    float bearing_;
    std::optional<glm::vec3> focus_;
    /// Of the circle that holds the golems, in metres.
    float spread_ = 0;
};

} // namespace lava
