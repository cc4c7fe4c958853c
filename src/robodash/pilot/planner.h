#pragma once

#include "robodash/pilot/manoeuvre.h"

namespace robodash {

struct Errand {
    /// Footholds to follow. The last is the goal.
    std::span<const glm::vec2> way;
    /// A plan that gets this many metres along the way is good enough.
    float horizon = 1e9F;
    /// It gives up after this many manoeuvres in a row that get no farther.
    int patience = 3000;
    bool mayDash = false;
    /// The tick at which it begins, for the traps.
    int clock = 0;
};

struct Plan {
    /// Otherwise the steps lead to the farthest place that was found.
    bool arrives = false;
    std::vector<Step> steps;
};

/// A best-first search over manoeuvres, so the steps of a plan are commands that really work.
Plan plan(const Runner& start, const Course& course, const Errand& errand);

} // namespace robodash
