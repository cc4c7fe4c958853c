#pragma once

#include "lava/view/world_view.h"

namespace lava {

/// Pulls out of a player's eyes once their golem is past saving, to watch it flail and sink, and goes back in
/// if it is saved after all.
class FallCamera {
public:
    explicit FallCamera(int seat) : seat_(seat) {}

    /// After the world view has been animated.
    void advance(const WorldView& world, float seconds);
    /// On the way from the player's own view.
    View view(const View& eyes) const;

private:
    int seat_;
    /// From 0 in the eyes to 1.
    float pulled_ = 0;
    bool sunk_ = false;
    glm::vec3 focus_{};
    glm::vec3 viewpoint_{};
};

} // namespace lava
