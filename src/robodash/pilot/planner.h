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
    /// The tick at which it begins, for the traps and the set piece.
    int clock = 0;
    /// Without this a plan that arrives has no steps, which saves playing it a second time.
    bool wantsSteps = true;
};

struct Plan {
    /// Otherwise the steps lead to the farthest place that was found.
    bool arrives = false;
    std::vector<Step> steps;
};

/// A best-first search over manoeuvres, so the steps of a plan are commands that really work. It keeps its
/// memory from one search to the next.
class Planner {
public:
    Planner();

    /// Replaces `steps`, and returns whether they arrive.
    bool plan(const Runner& start, const Course& course, const Errand& errand, std::vector<Step>& steps);

private:
    class Search;

    struct Place {
        Runner runner;
        int parent = 0;
        Manoeuvre reachedBy;
        int ticks = 0;
        int foothold = 0;
        float toGo = 0;
        int tacticsTried = 0;
    };
    /// A cost and a place. No two are equal, so every standard library takes them in the same order.
    using Candidate = std::pair<float, int>;

    /// Along the way, from each foothold to the goal.
    std::vector<float> remaining_;
    std::vector<Place> places_;
    /// A heap, cheapest first.
    std::vector<Candidate> open_;
    /// Sorted: the cell, the pace, the climb and the beat of each place.
    std::vector<std::array<int, 5>> seen_;
    std::vector<int> path_;
};

Plan plan(const Runner& start, const Course& course, const Errand& errand);

} // namespace robodash
