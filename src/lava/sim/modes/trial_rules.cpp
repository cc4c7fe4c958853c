// What a course adds to a tick.

#include "lava/sim/powers.h"
#include "lava/sim/rules.h"

namespace lava {

void tendCourse(Tick& tick) {
    constexpr float beaconReach = 1.9F;
    State& state = tick.state;
    const Course& course = tick.stage.course;
    Golem& hero = state.golems[state.loner];
    if (course.power && hero.alive) {
        hero.power = *course.power;
        hero.charges = chargesOf(*course.power, tick.tuning);
    }
    if (course.beacons.empty()) {
        return;
    }
    int& reached = state.scores[state.loner].beacons;
    const auto next = [&] {
        return tick.ground.find(course.beacons[static_cast<std::size_t>(reached) % course.beacons.size()]);
    };
    if (state.phase == Phase::Fight && hero.alive && glm::distance(hero.center(), next()) < beaconReach) {
        tick.events.push_back({.kind = Event::Kind::BeaconReached, .seat = state.loner, .position = next()});
        reached += 1;
    }
    const bool finished = course.target > 0 && course.tally(state) >= course.target;
    state.beacon = finished ? std::nullopt : std::optional(next());
}

bool courseIsOver(const Tick& tick) {
    const State& state = tick.state;
    const Course& course = tick.stage.course;
    return ticksLeft(state, tick.stage) <= 0 || (course.target > 0 && course.tally(state) >= course.target) ||
           (course.oneLife && !state.golems[state.loner].alive);
}

} // namespace lava
