#pragma once

#include "engine/core/math.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace kiln::physics3d {

struct Sphere {
    float radius = 0;
};
/// Upright. The height includes both caps.
struct Capsule {
    float radius = 0;
    float height = 0;
};
/// Its tip is at the body's position and it opens along the body's -z.
struct Cone {
    float radius = 0;
    float length = 0;
};
/// Everything below the body's position.
struct HalfSpace {};
/// Three corners a triangle. Not for dynamic bodies.
struct TriangleMesh {
    std::vector<glm::vec3> corners;
};
using Shape = std::variant<Sphere, Capsule, Cone, HalfSpace, TriangleMesh>;

enum class BodyKind {
    /// Pushed by what it hits. It never turns, has no friction, and its owner applies gravity.
    Dynamic,
    /// Stays where it is put and pushes dynamic bodies.
    Kinematic,
    /// Pushes nothing; it is there to be asked about.
    Trigger,
};

/// Bits that the game chooses, for queries to select bodies with.
using Layers = std::uint16_t;

struct BodyDesc {
    Shape shape;
    BodyKind kind = BodyKind::Dynamic;
    Layers layers = 1;
    /// Comes back with every hit.
    int tag = 0;
};

enum class BodyId : int {};

struct Placement {
    glm::vec3 position{};
    glm::vec3 velocity{};
    /// Radians to the left, then up.
    float yaw = 0;
    float pitch = 0;
    /// An absent body is neither hit nor found.
    bool present = true;
    /// Anticlockwise, after the yaw and the pitch.
    float roll = 0;
};

struct Hit {
    /// How far along the cast, from 0 to 1.
    float fraction = 0;
    glm::vec3 point{};
    glm::vec3 normal{};
    Layers layers = 0;
    int tag = 0;
};

/// Bullet, with nothing remembered from one step to the next but each body's placement. So a game that
/// keeps the placements in its own state can restore any earlier step exactly. Made for about a hundred
/// bodies of which a few are dynamic; all are added up front.
class World {
public:
    explicit World(int maxBodies);
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// The body is absent until it is placed.
    BodyId add(const BodyDesc& desc);
    void place(BodyId body, const Placement& placement);
    glm::vec3 position(BodyId body) const;
    glm::vec3 velocity(BodyId body) const;

    void step(float seconds);

    /// The first body on any of `layers` that the line meets.
    std::optional<Hit> castRay(glm::vec3 from, glm::vec3 to, Layers layers) const;
    /// Likewise for one body alone, in its own frame, wherever it has been placed.
    std::optional<Hit> castRayInBody(BodyId body, glm::vec3 from, glm::vec3 to) const;
    /// Like castRay, for a moving ball, however fast.
    std::optional<Hit> castSphere(glm::vec3 from, glm::vec3 to, float radius, Layers layers) const;
    bool overlap(BodyId first, BodyId second) const;

    using LineSink = std::function<void(glm::vec3 from, glm::vec3 to, Layers layers)>;
    /// The edges of every present body's shape, for a debug view.
    void outline(const LineSink& sink) const;

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
};

} // namespace kiln::physics3d
