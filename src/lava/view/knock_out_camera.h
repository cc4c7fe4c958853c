#pragma once

#include "lava/match/highlight.h"
#include "lava/view/world_view.h"

namespace lava {

/// Stands where a knock-out is best seen from, and follows its victim.
class KnockOutCamera {
public:
    /// The world view must be at the first tick that is to be shown.
    KnockOutCamera(WorldView& world, const Highlight& highlight, const Snapshot& atBlow);

    /// After the world view has been animated.
    void follow(const WorldView& world, float seconds);
    /// It zooms so that this many metres show above and below the victim.
    View view(const kiln::Rect& viewport, float room = 4.2F) const;

private:
    int victim_;
    glm::vec3 viewpoint_;
    /// That it may come down to, as it follows the victim.
    float lowestHeight_;
    glm::vec3 focus_;
};

} // namespace lava
