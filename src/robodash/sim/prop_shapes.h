#pragma once

#include "robodash/gen/section.h"

namespace robodash {

struct PropShape {
    glm::vec2 size;
    /// In kg.
    float mass;
    float health;
};

inline constexpr float unbreakable = 1e9F;
/// A see-saw's axle, above the ground.
inline constexpr float axleHeight = 1.1F;

constexpr PropShape shapeOf(PropKind kind) {
    constexpr auto shapes = std::to_array<PropShape>({
        {{1.2F, 1.2F}, 1.5F, 22},              // crate
        {{0.9F, 1.2F}, 1, 14},                 // barrel
        {{1.8F, 1.8F}, 4, 260},                // boulder
        {{0.9F, 1.1F}, 2.5F, 70},              // block
        {{1.3F, 0.9F}, 3, 30},                 // chest
        {{0.9F, 0.22F}, 0.6F, 30},             // plank
        {{7, 0.3F}, 2.5F, unbreakable},        // see-saw
        {{Lift::width, 0.3F}, 1, unbreakable}, // lift
    });
    return shapes[static_cast<int>(kind)];
}

} // namespace robodash
