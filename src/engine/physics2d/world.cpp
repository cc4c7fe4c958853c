#include "engine/physics2d/world.h"

#include "engine/physics2d/box2d_shapes.h"

#include <vector>

namespace kiln::physics2d {

// A body's user data is its handle, and each of its fixtures' is its tag.
namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

BodyId idOf(b2Fixture& fixture) {
    const std::uintptr_t packed = fixture.GetBody()->GetUserData().pointer;
    return {static_cast<std::uint16_t>(packed), static_cast<std::uint16_t>(packed >> 16)};
}

void addFixture(b2Body& body, const BodyDesc& desc, const b2Shape& shape) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = desc.density;
    fixture.friction = desc.friction;
    fixture.restitution = desc.bounce;
    fixture.filter.categoryBits = desc.layers;
    fixture.filter.maskBits = desc.collidesWith;
    fixture.userData.pointer = static_cast<std::uintptr_t>(desc.tag);
    body.CreateFixture(&fixture);
}

/// Keeps the nearest of the hits that it is offered.
struct Nearest {
    Layers layers = 0;
    std::optional<Hit> hit;

    bool wants(const b2Fixture& fixture) const {
        return (fixture.GetFilterData().categoryBits & layers) != 0;
    }
    void offer(b2Fixture& fixture, const Impact& impact) {
        if (!hit || impact.fraction < hit->impact.fraction) {
            hit = Hit{impact, idOf(fixture), static_cast<int>(fixture.GetUserData().pointer)};
        }
    }
};

struct RayCallback final : b2RayCastCallback {
    Nearest nearest;

    float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& normal,
                        float fraction) override {
        if (!nearest.wants(*fixture)) {
            return -1;
        }
        nearest.offer(*fixture, {fraction, toGlm(point), toGlm(normal)});
        return fraction;
    }
};

// Asks the broadphase itself, because b2World::QueryAABB does not tell which edge of an outline it found.
struct SweepCallback {
    const b2BroadPhase& broadPhase;
    const b2Shape& shape;
    b2Transform transform;
    glm::vec2 move;
    Nearest nearest;

    bool QueryCallback(int proxyId) { // NOLINT(readability-identifier-naming): Box2D calls it by this name.
        const auto& proxy = *static_cast<const b2FixtureProxy*>(broadPhase.GetUserData(proxyId));
        b2Fixture& fixture = *proxy.fixture;
        if (nearest.wants(fixture)) {
            const b2Transform& fixtureAt = fixture.GetBody()->GetTransform();
            if (const auto impact =
                    sweepShape(shape, transform, move, *fixture.GetShape(), proxy.childIndex, fixtureAt)) {
                nearest.offer(fixture, *impact);
            }
        }
        return true;
    }
};

} // namespace

struct World::Box2d final : b2ContactListener {
    explicit Box2d(glm::vec2 gravity) : world(toBox2d(gravity)) {
        world.SetContactListener(this);
        collisions.reserve(256);
    }

    b2Body* find(BodyId id) {
        b2Body* const* body = bodies.find(id);
        return body != nullptr ? *body : nullptr;
    }

    std::optional<BodyId> create(const BodyDesc& desc) {
        const std::optional<BodyId> id = bodies.add(nullptr);
        if (id) {
            constexpr std::array types = {b2_staticBody, b2_kinematicBody, b2_dynamicBody};
            b2BodyDef body;
            body.type = types[static_cast<int>(desc.kind)];
            body.position = toBox2d(desc.pose.position);
            body.angle = desc.pose.angle;
            body.bullet = desc.fast;
            body.userData.pointer = std::uintptr_t{id->generation} << 16 | id->index;
            *bodies.find(*id) = world.CreateBody(&body);
        }
        return id;
    }

    // Only noted here: the world must not be changed in the middle of a step.
    void BeginContact(b2Contact* contact) override {
        b2WorldManifold touch{};
        contact->GetWorldManifold(&touch);
        b2Fixture& first = *contact->GetFixtureA();
        b2Fixture& second = *contact->GetFixtureB();
        const b2Vec2 closing = first.GetBody()->GetLinearVelocityFromWorldPoint(touch.points[0]) -
                               second.GetBody()->GetLinearVelocityFromWorldPoint(touch.points[0]);
        collisions.push_back(
            {{idOf(first), idOf(second)}, toGlm(touch.points[0]), b2Dot(closing, touch.normal)});
    }

    b2World world;
    Pool<b2Body*, maxBodies> bodies;
    std::vector<Collision> collisions;
};

World::World(glm::vec2 gravity) : box2d_(std::make_unique<Box2d>(gravity)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

std::optional<BodyId> World::add(const BodyDesc& desc, std::span<const Convex> shapes) {
    const std::optional<BodyId> id = box2d_->create(desc);
    for (const Convex& shape : id ? shapes : std::span<const Convex>()) {
        addFixture(*box2d_->find(*id), desc, Box2dShape(shape).get());
    }
    return id;
}

std::optional<BodyId> World::addOutline(const BodyDesc& desc, std::span<const glm::vec2> corners) {
    const std::optional<BodyId> id = box2d_->create(desc);
    if (id) {
        std::vector<b2Vec2> points(corners.size());
        std::ranges::transform(corners, points.begin(), [](glm::vec2 corner) { return toBox2d(corner); });
        b2ChainShape chain;
        chain.CreateLoop(points.data(), static_cast<int>(points.size()));
        addFixture(*box2d_->find(*id), desc, chain);
    }
    return id;
}

void World::hinge(BodyId first, BodyId second, glm::vec2 point, std::optional<float> swing) {
    if (box2d_->find(first) != nullptr && box2d_->find(second) != nullptr) {
        b2RevoluteJointDef joint;
        joint.Initialize(box2d_->find(first), box2d_->find(second), toBox2d(point));
        joint.enableLimit = swing.has_value();
        joint.upperAngle = swing.value_or(0);
        joint.lowerAngle = -joint.upperAngle;
        box2d_->world.CreateJoint(&joint);
    }
}

void World::remove(BodyId body) {
    if (b2Body* found = box2d_->find(body)) {
        box2d_->world.DestroyBody(found);
        box2d_->bodies.remove(body);
    }
}

std::optional<Motion> World::motion(BodyId body) const {
    const b2Body* found = box2d_->find(body);
    if (found == nullptr) {
        return std::nullopt;
    }
    return Motion{{toGlm(found->GetPosition()), found->GetAngle()},
                  toGlm(found->GetLinearVelocity()),
                  found->GetAngularVelocity()};
}

void World::setMotion(BodyId body, const Motion& motion) {
    if (b2Body* found = box2d_->find(body)) {
        found->SetTransform(toBox2d(motion.pose.position), motion.pose.angle);
        found->SetLinearVelocity(toBox2d(motion.velocity));
        found->SetAngularVelocity(motion.spin);
        found->SetAwake(true);
    }
}

void World::push(BodyId body, glm::vec2 impulse, glm::vec2 point) {
    if (b2Body* found = box2d_->find(body)) {
        found->ApplyLinearImpulse(toBox2d(impulse), toBox2d(point), true);
    }
}

void World::step(float seconds) {
    box2d_->collisions.clear();
    box2d_->world.Step(seconds, velocityIterations, positionIterations);
}

std::span<const Collision> World::collisions() const {
    return box2d_->collisions;
}

std::optional<Hit> World::castRay(glm::vec2 from, glm::vec2 to, Layers layers) const {
    RayCallback callback;
    callback.nearest.layers = layers;
    if (from != to) {
        box2d_->world.RayCast(&callback, toBox2d(from), toBox2d(to));
    }
    return callback.nearest.hit;
}

std::optional<Hit> World::castShape(const Convex& shape, const Pose& pose, glm::vec2 move,
                                    Layers layers) const {
    const Box2dShape moving(shape);
    const b2BroadPhase& broadPhase = box2d_->world.GetContactManager().m_broadPhase;
    SweepCallback callback{broadPhase, moving.get(), toBox2d(pose), move, {layers}};
    b2AABB path{};
    moving.get().ComputeAABB(&path, callback.transform, 0);
    path.Combine({path.lowerBound + toBox2d(move), path.upperBound + toBox2d(move)});
    broadPhase.Query(&callback, path);
    return callback.nearest.hit;
}

void World::shiftOrigin(glm::vec2 newOrigin) {
    box2d_->world.ShiftOrigin(toBox2d(newOrigin));
}

} // namespace kiln::physics2d
