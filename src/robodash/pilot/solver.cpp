#include "robodash/pilot/solver.h"

namespace robodash {
namespace {

Plan follow(const Stage& stage, const Errand& errand, const Build& build, const Tuning& tuning) {
    const Runner start{.position = errand.way.front() + glm::vec2(0, 0.05F)};
    return plan(start, {stage, gaitOf({.build = build}, tuning), tuning}, errand);
}

} // namespace

Build weakestBuild(Base legs, Base battery) {
    return {.legs = {legs}, .battery = {battery}};
}

Plan crossSection(const Stage& stage, const Build& build, const Tuning& tuning) {
    return follow(stage, {.way = stage.section.route}, build, tuning);
}

Plan reachCache(const Stage& stage, const Cache& cache, const Build& build, const Tuning& tuning) {
    // Each foothold of the way is a goal in turn, or the search would only stand under the reward.
    Plan whole{.arrives = true};
    const Gait gait = gaitOf({.build = build}, tuning);
    Runner runner{.position = cache.approach.front() + glm::vec2(0, 0.05F)};
    for (const glm::vec2& foothold : std::span(cache.approach).subspan(1)) {
        const Plan leg = plan(runner, {stage, gait, tuning}, {.way = {&foothold, 1}, .patience = 6000});
        for (const Step& step : leg.steps) {
            run(runner, gait, step.command, stage.world, tuning);
            whole.steps.push_back(step);
        }
        whole.arrives = leg.arrives;
    }
    return whole;
}

std::vector<Failure> findFailures(const Stage& stage, const Tuning& tuning) {
    std::vector<Failure> failures;
    for (const Base legs : allLegs) {
        // Most batteries do not change how a robot moves, and the same gait would be solved the same way.
        std::vector<Gait> crossed;
        for (const Base battery : allBatteries) {
            const Build build = weakestBuild(legs, battery);
            const Gait gait = gaitOf({.build = build}, tuning);
            if (std::ranges::count(crossed, gait) > 0) {
                continue;
            }
            const Plan found =
                follow(stage, {.way = stage.section.route, .wantsSteps = false}, build, tuning);
            if (found.arrives) {
                crossed.push_back(gait);
            } else {
                failures.push_back({build, found.steps.empty() ? glm::vec2(0) : found.steps.back().position});
            }
        }
    }
    return failures;
}

} // namespace robodash
