#pragma once

// Private to engine/physics2d: between the engine's types and Box2D's.

#include "engine/physics2d/collision.h"

#include <box2d/box2d.h>

namespace kiln::physics2d {

inline b2Vec2 toBox2d(glm::vec2 vector) {
    return {vector.x, vector.y};
}

inline glm::vec2 toGlm(b2Vec2 vector) {
    return {vector.x, vector.y};
}

inline b2Transform toBox2d(const Pose& pose) {
    return {toBox2d(pose.position), b2Rot(pose.angle)};
}

/// Holds whichever of Box2D's shapes a Convex is.
class Box2dShape {
public:
    explicit Box2dShape(const Convex& convex);

    const b2Shape& get() const { return isCircle_ ? static_cast<const b2Shape&>(circle_) : polygon_; }

private:
    bool isCircle_;
    b2CircleShape circle_;
    b2PolygonShape polygon_;
};

/// `sweep`, for Box2D's shapes. `child` is the edge of a chain, and otherwise 0.
std::optional<Impact> sweepShape(const b2Shape& shape, const b2Transform& transform, glm::vec2 move,
                                 const b2Shape& obstacle, int child, const b2Transform& obstacleTransform);

} // namespace kiln::physics2d
