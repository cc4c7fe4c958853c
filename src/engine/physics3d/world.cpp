#include "engine/physics3d/world.h"

#include "engine/core/assert.h"
#include "engine/physics3d/forgetful_broadphase.h"

#include <btBulletDynamicsCommon.h>

#if defined(BT_USE_SSE) || defined(BT_USE_NEON) || defined(BT_USE_SIMD_VECTOR3)
#error "Bullet must be scalar, or this build would play out differently from the others"
#endif

namespace kiln::physics3d {
namespace {

// Filter groups above the game's layers, which say what takes part in a step.
constexpr int dynamicGroup = 1 << 16;
constexpr int kinematicGroup = 1 << 17;
// Every present body accepts this one, which only queries belong to.
constexpr int queryGroup = 1 << 18;

btVector3 toBullet(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

glm::vec3 toGlm(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

btTransform translation(glm::vec3 position) {
    return btTransform(btMatrix3x3::getIdentity(), toBullet(position));
}

template <class Callback>
std::optional<Hit> toHit(const Callback& callback, const btCollisionObject* object) {
    if (!callback.hasHit()) {
        return std::nullopt;
    }
    return Hit{.fraction = callback.m_closestHitFraction,
               .point = toGlm(callback.m_hitPointWorld),
               .normal = toGlm(callback.m_hitNormalWorld),
               .layers = static_cast<Layers>(object->getBroadphaseHandle()->m_collisionFilterGroup),
               .tag = object->getUserIndex()};
}

struct TouchCallback final : btCollisionWorld::ContactResultCallback {
    bool touching = false;

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper*, int, int,
                             const btCollisionObjectWrapper*, int, int) override {
        touching = touching || point.getDistance() <= 0;
        return 0;
    }
};

struct LineDrawer final : btIDebugDraw {
    explicit LineDrawer(const World::LineSink& lineSink) : sink(lineSink) {}

    void drawLine(const btVector3& from, const btVector3& to, const btVector3&) override {
        sink(toGlm(from), toGlm(to), layers);
    }
    void drawContactPoint(const btVector3&, const btVector3&, btScalar, int, const btVector3&) override {}
    void reportErrorWarning(const char*) override {}
    void draw3dText(const btVector3&, const char*) override {}
    void setDebugMode(int) override {}
    int getDebugMode() const override { return DBG_DrawWireframe; }

    const World::LineSink& sink;
    Layers layers = 0;
};

// Bullet's defaults would set aside several megabytes for thousands of contacts.
btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 128;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 128;
    return info;
}

} // namespace

struct Body {
    std::unique_ptr<btTriangleMesh> triangles;
    std::unique_ptr<btCollisionShape> shape;
    std::unique_ptr<btRigidBody> rigid;
    /// From the body's position to the middle of its shape.
    btVector3 shapeOffset{0, 0, 0};
    int group = 0;
    int mask = queryGroup;

    void setShape(const Sphere& sphere) { shape = std::make_unique<btSphereShape>(sphere.radius); }
    void setShape(const Capsule& capsule) {
        shape = std::make_unique<btCapsuleShape>(capsule.radius, capsule.height - 2 * capsule.radius);
    }
    void setShape(const Cone& cone) {
        shape = std::make_unique<btConeShapeZ>(cone.radius, cone.length);
        shapeOffset.setZ(-cone.length / 2);
    }
    void setShape(const HalfSpace&) { shape = std::make_unique<btStaticPlaneShape>(btVector3(0, 1, 0), 0); }
    void setShape(const TriangleMesh& mesh) {
        triangles = std::make_unique<btTriangleMesh>();
        for (std::size_t corner = 0; corner + 2 < mesh.corners.size(); corner += 3) {
            triangles->addTriangle(toBullet(mesh.corners[corner]), toBullet(mesh.corners[corner + 1]),
                                   toBullet(mesh.corners[corner + 2]));
        }
        shape = std::make_unique<btBvhTriangleMeshShape>(triangles.get(), true);
    }
};

struct World::Bullet {
    explicit Bullet(int maxBodies) : broadphase(maxBodies) { bodies.reserve(maxBodies); }

    Body& operator[](BodyId id) { return bodies[static_cast<int>(id)]; }

    // The bodies come first because the world, which is destroyed before them, still reaches them then.
    std::vector<Body> bodies;
    btDefaultCollisionConfiguration configuration{smallPools()};
    btCollisionDispatcher dispatcher{&configuration};
    ForgetfulBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

World::World(int maxBodies) : bullet_(std::make_unique<Bullet>(maxBodies)) {
    bullet_->world.setGravity({0, 0, 0});
    bullet_->world.setForceUpdateAllAabbs(false);
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

BodyId World::add(const BodyDesc& desc) {
    KILN_ASSERT(bullet_->bodies.size() < bullet_->bodies.capacity());
    Body& body = bullet_->bodies.emplace_back();
    std::visit([&body](const auto& shape) { body.setShape(shape); }, desc.shape);

    // With no inertia a body cannot be turned. With no mass it is static to Bullet, which then does not
    // work out a velocity for it from where it was before.
    const bool dynamic = desc.kind == BodyKind::Dynamic;
    body.rigid = std::make_unique<btRigidBody>(dynamic ? 1.0F : 0.0F, nullptr, body.shape.get());
    body.rigid->setFriction(0);
    body.rigid->setUserIndex(desc.tag);
    body.group = desc.layers;
    if (dynamic) {
        body.rigid->setActivationState(DISABLE_DEACTIVATION);
        body.group |= dynamicGroup;
        body.mask |= dynamicGroup | kinematicGroup;
    } else if (desc.kind == BodyKind::Kinematic) {
        body.group |= kinematicGroup;
        body.mask |= dynamicGroup;
    }
    bullet_->world.addRigidBody(body.rigid.get(), 0, 0);
    return static_cast<BodyId>(bullet_->bodies.size() - 1);
}

void World::place(BodyId body, const Placement& placement) {
    const Body& placed = (*bullet_)[body];
    btRigidBody& rigid = *placed.rigid;
    btTransform transform = translation(placement.position);
    if (placement.yaw != 0 || placement.pitch != 0 || placement.roll != 0) {
        transform.setRotation(btQuaternion(placement.yaw, placement.pitch, placement.roll));
    }
    transform.setOrigin(transform * placed.shapeOffset);
    rigid.setLinearVelocity(toBullet(placement.velocity));
    rigid.setCenterOfMassTransform(transform);
    rigid.getBroadphaseHandle()->m_collisionFilterGroup = placement.present ? placed.group : 0;
    rigid.getBroadphaseHandle()->m_collisionFilterMask = placement.present ? placed.mask : 0;
    bullet_->world.updateSingleAabb(&rigid);
}

glm::vec3 World::position(BodyId body) const {
    const Body& placed = (*bullet_)[body];
    return toGlm(placed.rigid->getWorldTransform() * -placed.shapeOffset);
}

glm::vec3 World::velocity(BodyId body) const {
    return toGlm((*bullet_)[body].rigid->getLinearVelocity());
}

void World::step(float seconds) {
    // No sub-steps, which would carry left-over time into the next step.
    bullet_->world.stepSimulation(seconds, 0);
    bullet_->world.updateAabbs();
}

std::optional<Hit> World::castRay(glm::vec3 from, glm::vec3 to, Layers layers) const {
    btCollisionWorld::ClosestRayResultCallback callback(toBullet(from), toBullet(to));
    callback.m_collisionFilterGroup = queryGroup;
    callback.m_collisionFilterMask = layers;
    bullet_->world.rayTest(toBullet(from), toBullet(to), callback);
    return toHit(callback, callback.m_collisionObject);
}

std::optional<Hit> World::castRayInBody(BodyId body, glm::vec3 from, glm::vec3 to) const {
    btRigidBody* rigid = (*bullet_)[body].rigid.get();
    btCollisionWorld::ClosestRayResultCallback callback(toBullet(from), toBullet(to));
    btCollisionWorld::rayTestSingle(translation(from), translation(to), rigid, rigid->getCollisionShape(),
                                    btTransform::getIdentity(), callback);
    return toHit(callback, callback.m_collisionObject);
}

std::optional<Hit> World::castSphere(glm::vec3 from, glm::vec3 to, float radius, Layers layers) const {
    btCollisionWorld::ClosestConvexResultCallback callback(toBullet(from), toBullet(to));
    callback.m_collisionFilterGroup = queryGroup;
    callback.m_collisionFilterMask = layers;
    const btSphereShape sphere(radius);
    bullet_->world.convexSweepTest(&sphere, translation(from), translation(to), callback);
    return toHit(callback, callback.m_hitCollisionObject);
}

bool World::overlap(BodyId first, BodyId second) const {
    btRigidBody* one = (*bullet_)[first].rigid.get();
    btRigidBody* other = (*bullet_)[second].rigid.get();
    if (one->getBroadphaseHandle()->m_collisionFilterMask == 0 ||
        other->getBroadphaseHandle()->m_collisionFilterMask == 0) {
        return false;
    }
    TouchCallback callback;
    bullet_->world.contactPairTest(one, other, callback);
    return callback.touching;
}

void World::outline(const LineSink& sink) const {
    LineDrawer drawer(sink);
    bullet_->world.setDebugDrawer(&drawer);
    for (const Body& body : bullet_->bodies) {
        if (body.rigid->getBroadphaseHandle()->m_collisionFilterMask != 0) {
            drawer.layers = static_cast<Layers>(body.group);
            bullet_->world.debugDrawObject(body.rigid->getWorldTransform(), body.shape.get(), {1, 1, 1});
        }
    }
    bullet_->world.setDebugDrawer(nullptr);
}

} // namespace kiln::physics3d
