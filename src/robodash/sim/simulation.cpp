#include "robodash/sim/simulation.h"

#include "robodash/sim/rules/rules.h"

namespace robodash {

Simulation::Simulation(const RunRules& rules)
    : Simulation(rules, generateSection(rules.seed, rules.firstSection)) {}

Simulation::Simulation(const RunRules& rules, Section first)
    : rules_(rules), stage_(std::move(first)), state_{.random = kiln::Random(rules.seed)} {
    // The first section begins with the drop from the lab's chute.
    const glm::vec2 start(0, stage_.section.number == 1 ? 6 : 0.05F);
    const Build rolled = rollStartingBuild(state_.random);
    state_.player.robot = Robot({.build = rules.build.value_or(rolled)}, start, rules.tuning);
    state_.focus = {3, 3.7F};
    state_.lead = 3;
    events_.reserve(256);
    enterSection({rules_, rules_.tuning, stage_, state_, events_});
}

void Simulation::tick(const Command& command) {
    const Tick tick{rules_, rules_.tuning, stage_, state_, events_};
    const Command obeyed = state_.riding ? Command{} : command;
    events_.clear();
    if (state_.player.alive()) {
        rideJunction(tick);
        movePlayer(tick, obeyed);
        handleLoot(tick, obeyed);
        visitShrine(tick);
        watchLair(tick);
        moveFocus(tick);
        moveStorm(tick);
    }
    moveEnemies(tick);
    springTraps(tick);
    moveShots(tick);
    moveProps(tick);
    buryEnemies(tick);
    gatherScrap(tick);
    state_.tick += 1;
    for (Event& event : events_) {
        event.tick = state_.tick;
    }
}

void Simulation::retune(const Tuning& tuning) {
    rules_.tuning = tuning;
    state_.player.robot.gait = gaitOf(state_.player.robot.design, tuning);
}

} // namespace robodash
