#pragma once

// Private to engine/physics3d.

#include <BulletCollision/BroadphaseCollision/btSimpleBroadphase.h>

namespace kiln::physics3d {

/// Finds the overlapping pairs afresh at every step, in the order the bodies were added. Bullet's faster
/// broadphases keep pairs and contacts between steps, which makes a result depend on how the world got
/// to where it is, and one of them orders by memory address.
class ForgetfulBroadphase final : public btSimpleBroadphase {
public:
    explicit ForgetfulBroadphase(int maxBodies) : btSimpleBroadphase(maxBodies) {}

    void calculateOverlappingPairs(btDispatcher* dispatcher) override;
    void rayTest(const btVector3& from, const btVector3& to, btBroadphaseRayCallback& callback,
                 const btVector3& shapeMin, const btVector3& shapeMax) override;
};

} // namespace kiln::physics3d
