#pragma once

#include "lava/view/world_view.h"

namespace lava {

/// Moves in on a round's winner, and keeps it in the upper part of the picture, above the scores.
class VictoryCamera {
public:
    /// After the world view has been animated.
    void advance(const WorldView& world, float seconds);
    /// Nothing unless a winner is celebrating.
    std::optional<View> view(const kiln::Rect& screen) const;

private:
    struct Shot {
        glm::vec3 feet{};
        float yaw = 0;
        float size = 1;
        float seconds = 0;
    };

    std::optional<Shot> shot_;
};

} // namespace lava
