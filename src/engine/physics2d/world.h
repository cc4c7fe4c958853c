#pragma once

#include "engine/core/pool.h"
#include "engine/physics2d/collision.h"

#include <cstdint>
#include <memory>

namespace kiln::physics2d {

enum class BodyKind {
    Static,
    /// Moves at the velocity it is given, whatever is in the way.
    Kinematic,
    Dynamic,
};

/// Bits that the game chooses, for bodies and casts to select bodies with.
using Layers = std::uint16_t;

struct BodyDesc {
    BodyKind kind = BodyKind::Dynamic;
    Pose pose;
    Layers layers = 1;
    /// Two bodies collide only if each has a layer of the other here.
    Layers collidesWith = 0xFFFF;
    /// In kg/m².
    float density = 1;
    float friction = 0.6F;
    float bounce = 0;
    /// Swept against other dynamic bodies too, and not only against the ground.
    bool fast = false;
    /// Comes back with every hit.
    int tag = 0;
};

/// Stale once its body is removed; the world then ignores it.
using BodyId = Handle;

struct Motion {
    Pose pose;
    glm::vec2 velocity{};
    /// In radians a second.
    float spin = 0;

    static void visit(auto& self, auto& fields) { fields(self.pose, self.velocity, self.spin); }
};

struct Hit {
    Impact impact;
    BodyId body;
    int tag = 0;
};

/// Two bodies that began to touch.
struct Collision {
    std::array<BodyId, 2> bodies;
    glm::vec2 point{};
    /// At which they closed, in m/s.
    float speed = 0;
};

/// Box2D. The same calls in the same order give the same bits on every target.
class World {
public:
    static constexpr int maxBodies = 2048;

    explicit World(glm::vec2 gravity);
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// One body of all these shapes. Nothing when the world is full.
    std::optional<BodyId> add(const BodyDesc& desc, std::span<const Convex> shapes);
    /// Ground with no seams to snag on: a closed outline, anticlockwise, that is solid only from outside.
    std::optional<BodyId> addOutline(const BodyDesc& desc, std::span<const glm::vec2> corners);
    /// Lets two bodies turn about a point, by at most `swing` each way. It goes when either body does.
    void hinge(BodyId first, BodyId second, glm::vec2 point, std::optional<float> swing = {});
    void remove(BodyId body);

    std::optional<Motion> motion(BodyId body) const;
    void setMotion(BodyId body, const Motion& motion);
    /// An impulse in kg m/s, at a point in the world.
    void push(BodyId body, glm::vec2 impulse, glm::vec2 point);

    void step(float seconds);
    /// Of the last step.
    std::span<const Collision> collisions() const;

    /// The first body on any of `layers` that the line meets.
    std::optional<Hit> castRay(glm::vec2 from, glm::vec2 to, Layers layers) const;
    /// Likewise for a moving shape; see `sweep`.
    std::optional<Hit> castShape(const Convex& shape, const Pose& pose, glm::vec2 move, Layers layers) const;

    /// Makes this point the origin. Box2D loses precision beyond about 2 km.
    void shiftOrigin(glm::vec2 newOrigin);

private:
    struct Box2d;
    std::unique_ptr<Box2d> box2d_;
};

} // namespace kiln::physics2d
