#include "engine/physics2d/collision.h"

#include "engine/core/assert.h"
#include "engine/physics2d/box2d_shapes.h"

#include <box2d/b2_distance.h>

namespace kiln::physics2d {
namespace {

static_assert(Convex::maxCorners == b2_maxPolygonVertices && skin == b2_polygonRadius);

// Of a move's length: less than this toward a surface is a move along it.
constexpr float glancing = 1e-3F;
// In metres. A sweep stops short by more than it can miss by, so that a shape which has landed on one edge
// slides on to the next without catching its corner.
constexpr float tolerance = 0.001F;
constexpr float clearance = 0.005F;
constexpr int maxSteps = 20;

struct Overlap {
    /// Out of the obstacle.
    glm::vec2 normal{};
    float depth = 0;
    glm::vec2 point{};
};

b2Manifold collide(const b2Shape& first, const b2Transform& firstAt, const b2Shape& second,
                   const b2Transform& secondAt) {
    b2Manifold manifold{};
    const auto circle = [](const b2Shape& shape) { return static_cast<const b2CircleShape*>(&shape); };
    const auto polygon = [](const b2Shape& shape) { return static_cast<const b2PolygonShape*>(&shape); };
    if (first.GetType() == b2Shape::e_circle) {
        b2CollideCircles(&manifold, circle(first), firstAt, circle(second), secondAt);
    } else if (second.GetType() == b2Shape::e_circle) {
        b2CollidePolygonAndCircle(&manifold, polygon(first), firstAt, circle(second), secondAt);
    } else {
        b2CollidePolygons(&manifold, polygon(first), firstAt, polygon(second), secondAt);
    }
    return manifold;
}

std::optional<Overlap> findOverlap(const b2Shape& shape, const b2Transform& shapeAt, const b2Shape& obstacle,
                                   const b2Transform& obstacleAt) {
    // Box2D wants the polygon first, and its normal points from the first shape to the second.
    if (obstacle.GetType() == b2Shape::e_circle && shape.GetType() == b2Shape::e_polygon) {
        const std::optional<Overlap> reversed = findOverlap(obstacle, obstacleAt, shape, shapeAt);
        return reversed ? std::optional(Overlap{-reversed->normal, reversed->depth, reversed->point})
                        : std::nullopt;
    }
    const b2Manifold manifold = collide(obstacle, obstacleAt, shape, shapeAt);
    if (manifold.pointCount == 0) {
        return std::nullopt;
    }
    b2WorldManifold contact{};
    contact.Initialize(&manifold, obstacleAt, obstacle.m_radius, shapeAt, shape.m_radius);

    // The contact points are clipped to a face and may miss the deepest corner, so the depth is measured
    // anew.
    const auto reach = [](const b2Shape& of, const b2Transform& at, b2Vec2 direction) {
        b2DistanceProxy proxy;
        proxy.Set(&of, 0);
        return b2Dot(b2Mul(at, proxy.GetSupportVertex(b2MulT(at.q, direction))), direction) + of.m_radius;
    };
    const float depth = reach(obstacle, obstacleAt, contact.normal) + reach(shape, shapeAt, -contact.normal);
    return Overlap{toGlm(contact.normal), depth, toGlm(contact.points[0])};
}

// Between the shapes' cores, without their skins or radii. The depth is minus the distance.
Overlap findNearest(const b2DistanceInput& shapes, b2SimplexCache& cache) {
    b2DistanceOutput nearest{};
    b2Distance(&nearest, &cache, &shapes);
    return {directionOr(toGlm(nearest.pointB - nearest.pointA), {0, 0}), -nearest.distance,
            toGlm(nearest.pointA)};
}

} // namespace

Convex Convex::circle(float radius, glm::vec2 center) {
    Convex convex;
    convex.corners_[0] = center;
    convex.count_ = 1;
    convex.radius_ = radius;
    return convex;
}

Convex Convex::box(glm::vec2 size, glm::vec2 center) {
    const glm::vec2 half = size / 2.0F;
    const glm::vec2 otherHalf(half.x, -half.y);
    return polygon(std::array{center - half, center + otherHalf, center + half, center - otherHalf});
}

Convex Convex::polygon(std::span<const glm::vec2> points) {
    KILN_ASSERT(points.size() >= 3 && points.size() <= maxCorners);
    Convex convex;
    std::ranges::copy(points, convex.corners_.begin());
    convex.count_ = static_cast<int>(points.size());
    return convex;
}

Box2dShape::Box2dShape(const Convex& convex) : isCircle_(convex.corners().size() == 1) {
    std::array<b2Vec2, Convex::maxCorners> corners{};
    std::ranges::transform(convex.corners(), corners.begin(),
                           [](glm::vec2 corner) { return toBox2d(corner); });
    if (isCircle_) {
        circle_.m_p = corners[0];
        circle_.m_radius = convex.radius();
    } else {
        polygon_.Set(corners.data(), static_cast<int>(convex.corners().size()));
    }
}

std::optional<glm::vec2> wayOut(const Convex& shape, const Pose& pose, const Convex& obstacle,
                                const Pose& obstaclePose) {
    const std::optional<Overlap> overlap = findOverlap(Box2dShape(shape).get(), toBox2d(pose),
                                                       Box2dShape(obstacle).get(), toBox2d(obstaclePose));
    return overlap ? std::optional(overlap->normal * overlap->depth) : std::nullopt;
}

std::optional<Impact> sweepShape(const b2Shape& shape, const b2Transform& transform, glm::vec2 move,
                                 const b2Shape& obstacle, int child, const b2Transform& obstacleTransform) {
    b2DistanceInput shapes{.transformA = obstacleTransform, .transformB = transform, .useRadii = false};
    shapes.proxyA.Set(&obstacle, child);
    shapes.proxyB.Set(&shape, 0);
    b2SimplexCache cache{};
    Overlap nearest = findNearest(shapes, cache);
    // An edge has no inside to be pushed out of, so a shape that lies across one is free to leave.
    const bool solid = obstacle.GetType() == b2Shape::e_circle || obstacle.GetType() == b2Shape::e_polygon;
    if (-nearest.depth < tolerance && solid) {
        nearest.normal = findOverlap(shape, transform, obstacle, obstacleTransform).value_or(nearest).normal;
    }

    // Each step goes as far as the plane between the shapes, which can never be too far. b2ShapeCast is
    // not used: it ignores shapes that start close, and its normal is noise on long walls.
    const float touching = std::max(skin, shape.m_radius + obstacle.m_radius - skin);
    float fraction = 0;
    for (int step = 0; fraction <= 1; ++step) {
        const float closing = -glm::dot(move, nearest.normal);
        const float gap = -nearest.depth - touching;
        if (closing <= glancing * glm::length(move)) {
            break;
        }
        if (gap < tolerance || step == maxSteps) {
            return Impact{std::max(0.0F, fraction + (gap - clearance) / closing),
                          nearest.point + nearest.normal * obstacle.m_radius, nearest.normal};
        }
        fraction += gap / closing;
        shapes.transformB.p = transform.p + toBox2d(move * fraction);
        nearest = findNearest(shapes, cache);
    }
    return std::nullopt;
}

std::optional<Impact> sweep(const Convex& shape, const Pose& pose, glm::vec2 move, const Convex& obstacle,
                            const Pose& obstaclePose) {
    return sweepShape(Box2dShape(shape).get(), toBox2d(pose), move, Box2dShape(obstacle).get(), 0,
                      toBox2d(obstaclePose));
}

} // namespace kiln::physics2d
