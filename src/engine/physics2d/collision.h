#pragma once

#include "engine/core/math.h"

#include <array>
#include <optional>
#include <span>

/// Space is in metres with y up, and angles are radians anticlockwise.
namespace kiln::physics2d {

struct Pose {
    glm::vec2 position{};
    float angle = 0;

    static void visit(auto& self, auto& fields) { fields(self.position, self.angle); }
};

/// A circle, or a convex polygon of up to eight corners, around its own origin.
class Convex {
public:
    static constexpr int maxCorners = 8;

    static Convex circle(float radius, glm::vec2 center = {});
    static Convex box(glm::vec2 size, glm::vec2 center = {});
    /// The hull of three to eight points in any order.
    static Convex polygon(std::span<const glm::vec2> points);

    /// One, the centre, for a circle.
    std::span<const glm::vec2> corners() const { return std::span(corners_).first(count_); }
    /// Zero for a polygon.
    float radius() const { return radius_; }

private:
    std::array<glm::vec2, maxCorners> corners_{};
    int count_ = 0;
    float radius_ = 0;
};

/// Polygons have a skin this thick, so shapes count as touching a little before they do.
inline constexpr float skin = 0.01F;

/// The shortest move that takes `shape` out of `obstacle`, found by separating axes. Nothing if they are
/// apart.
std::optional<glm::vec2> wayOut(const Convex& shape, const Pose& pose, const Convex& obstacle,
                                const Pose& obstaclePose);

struct Impact {
    /// How far along the move, from 0 to 1.
    float fraction = 0;
    glm::vec2 point{};
    /// Out of the obstacle.
    glm::vec2 normal{};
};

/// Where `shape` first meets `obstacle` as it moves without turning, however far that is. A shape that is
/// touching already meets it at once if it moves further in, and not at all if it moves along or away.
std::optional<Impact> sweep(const Convex& shape, const Pose& pose, glm::vec2 move, const Convex& obstacle,
                            const Pose& obstaclePose);

} // namespace kiln::physics2d
