#pragma once

#include "engine/physics2d/world.h"
#include "robodash/gen/section.h"

namespace robodash {

namespace physics = kiln::physics2d;

namespace layer {
inline constexpr physics::Layers ground = 1;
/// Girders, which hold only what comes from above.
inline constexpr physics::Layers girder = 2;
/// Lifts, planks and see-saws: the same, but they move.
inline constexpr physics::Layers deck = 4;
inline constexpr physics::Layers prop = 8;
inline constexpr physics::Layers player = 16;
inline constexpr physics::Layers scrap = 32;

inline constexpr physics::Layers solid = ground | prop;
inline constexpr physics::Layers oneWay = girder | deck;
} // namespace layer

/// One section and the physics world that it stands in. Both go together when the next section comes.
struct Stage {
    /// With the ground and the girders, but nothing that moves.
    explicit Stage(Section plan);

    Section section;
    physics::World world;

    /// A wall from the floor of the junction.
    void shutDoor(float x, float height);
    /// Whether the straight way between two points is free of ground.
    bool inSight(glm::vec2 from, glm::vec2 to) const { return !world.castRay(from, to, layer::ground); }
    /// The safe, fixed ground at most `depth` below a point.
    std::optional<glm::vec2> footingBelow(glm::vec2 point, float depth) const;
};

} // namespace robodash
