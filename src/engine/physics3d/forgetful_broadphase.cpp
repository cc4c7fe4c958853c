#include "engine/physics3d/forgetful_broadphase.h"

namespace kiln::physics3d {

void ForgetfulBroadphase::calculateOverlappingPairs(btDispatcher* dispatcher) {
    const btBroadphasePairArray& pairs = m_pairCache->getOverlappingPairArray();
    while (pairs.size() > 0) {
        const btBroadphasePair& last = pairs[pairs.size() - 1];
        m_pairCache->removeOverlappingPair(last.m_pProxy0, last.m_pProxy1, dispatcher);
    }
    for (int first = 0; first < m_numHandles; ++first) {
        for (int second = first + 1; second < m_numHandles; ++second) {
            btSimpleBroadphaseProxy& one = m_pHandles[first];
            btSimpleBroadphaseProxy& other = m_pHandles[second];
            if ((one.m_collisionFilterGroup & other.m_collisionFilterMask) != 0 &&
                aabbOverlap(&one, &other)) {
                m_pairCache->addOverlappingPair(&one, &other);
            }
        }
    }
}

// The base class would run the exact test against every body.
void ForgetfulBroadphase::rayTest(const btVector3& from, const btVector3& to,
                                  btBroadphaseRayCallback& callback, const btVector3& shapeMin,
                                  const btVector3& shapeMax) {
    btVector3 low = from;
    btVector3 high = from;
    low.setMin(to);
    high.setMax(to);
    aabbTest(low + shapeMin, high + shapeMax, callback);
}

} // namespace kiln::physics3d
