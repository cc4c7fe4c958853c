#pragma once

#include "robodash/gen/zone.h"

#include <optional>

namespace robodash {

/// A zone's own hazard. It follows the clock alone, so the planner knows where it will be.
struct Trap {
    /// In ticks. Every trap repeats after this long.
    static constexpr int period = 180;
    /// How high each zone's trap hangs or reaches, and how far to each side.
    static constexpr std::array<float, zoneCount> heights = {5.5F, 1.4F, 6, 5.5F, 7};
    static constexpr std::array<float, zoneCount> reaches = {1, 3.5F, 4.2F, 0.7F, 0.5F};

    struct Pose {
        /// The middle of a ram, a blade or a weight; the top of a column of steam or lightning.
        glm::vec2 head{};
        /// Rises from 0 to 1 before it strikes.
        float warning = 0;
        /// On the one tick on which it is loudest.
        bool strikes = false;
        std::optional<kiln::Rect> harm;
    };

    Zone zone{};
    /// On the floor, in the middle.
    glm::vec2 base{};
    /// In ticks, ahead of the clock.
    int lead = 0;

    float height() const { return heights[indexOf(zone)]; }
    float reach() const { return reaches[indexOf(zone)]; }
    Pose poseAt(int tick) const;
};

} // namespace robodash
