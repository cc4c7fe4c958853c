#pragma once

#include "robodash/pilot/planner.h"

namespace robodash {

/// The worst roll of these legs and this battery, with no modifiers.
Build weakestBuild(Base legs, Base battery);

/// From the start of a section to the next junction's belt, unhurt, through its own exit and its set piece,
/// with no dash, prop or lift. A lair counts as open.
Plan crossSection(const Stage& stage, const Build& build, const Tuning& tuning);
/// From the route to a cache's reward, under the same terms.
Plan reachCache(const Stage& stage, const Cache& cache, const Build& build, const Tuning& tuning);

struct Failure {
    Build build;
    /// The farthest that it got.
    glm::vec2 position{};
};

/// Each pair of legs and battery that cannot cross the section.
std::vector<Failure> findFailures(const Stage& stage, const Tuning& tuning);

} // namespace robodash
