#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

// Everything here is plain arithmetic, and so safe in a simulation.
namespace kiln {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float tau = 2 * pi;

constexpr float radians(float degrees) {
    return degrees * (pi / 180);
}

/// The same angle, from -pi to pi.
inline float wrapAngle(float angle) {
    return angle - tau * std::floor(angle / tau + 0.5F);
}

constexpr float saturate(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

/// How far `value` is on the way from `from` to `to`, held between 0 and 1.
constexpr float progress(float value, float from, float to) {
    return saturate((value - from) / (to - from));
}

template <class Vector>
Vector limitLength(Vector vector, float limit) {
    const float length = glm::length(vector);
    return length > limit ? vector * (limit / length) : vector;
}

template <class Vector>
Vector moveToward(Vector from, Vector to, float step) {
    return from + limitLength(to - from, step);
}

/// The unit vector along `vector`, or `fallback` when it is too short to have a direction.
template <class Vector>
Vector directionOr(Vector vector, Vector fallback) {
    const float length = glm::length(vector);
    return length > 1e-5F ? vector / length : fallback;
}

/// An opaque colour from 0xRRGGBB.
constexpr glm::vec4 rgb(std::uint32_t hex) {
    return glm::vec4(hex >> 16 & 0xFF, hex >> 8 & 0xFF, hex & 0xFF, 0xFF) / 255.0F;
}

constexpr glm::vec4 faded(glm::vec4 color, float opacity) {
    return {color.x, color.y, color.z, color.w * opacity};
}

/// `corner` has the lowest coordinates, so on a screen or an image it is the top left.
struct Rect {
    glm::vec2 corner{};
    glm::vec2 size{};

    static Rect around(glm::vec2 center, glm::vec2 size) { return {center - size / 2.0F, size}; }

    /// The point that is these fractions of the way across and down.
    glm::vec2 at(float across, float down) const { return corner + size * glm::vec2(across, down); }
    glm::vec2 center() const { return at(0.5F, 0.5F); }
    Rect grown(float margin) const { return {corner - margin, size + 2 * margin}; }

    /// The point of the rectangle that is nearest to this one.
    glm::vec2 nearest(glm::vec2 point) const { return glm::clamp(point, corner, corner + size); }

    bool overlaps(const Rect& other) const {
        return Rect{corner - other.size, size + other.size}.contains(other.corner);
    }
    bool contains(glm::vec2 point) const {
        const glm::vec2 offset = point - corner;
        return offset.x >= 0 && offset.y >= 0 && offset.x < size.x && offset.y < size.y;
    }
};

} // namespace kiln
