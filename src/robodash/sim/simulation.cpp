#include "robodash/sim/simulation.h"

#include "robodash/sim/rules/rules.h"

namespace robodash {

Simulation::Simulation(const RunRules& rules) : Simulation(rules, firstCheckpoint(rules)) {}

Simulation::Simulation(const RunRules& rules, const Checkpoint& checkpoint)
    : Simulation(rules, checkpoint, generateSection(rules.seed, checkpoint.section)) {}

Simulation::Simulation(const RunRules& rules, Section first)
    : Simulation(rules, firstCheckpoint(rules), std::move(first)) {}

Simulation::Simulation(const RunRules& rules, const Checkpoint& checkpoint, Section section)
    : rules_(rules), checkpoint_(checkpoint), stage_(std::move(section)) {
    rules_.tuning = tuningUnder(rules, rules.tuning);
    events_.reserve(256);
    beginAt({rules_, rules_.tuning, stage_, state_, events_}, checkpoint_);
}

void Simulation::tick(const Command& command) {
    const Tick tick{rules_, rules_.tuning, stage_, state_, events_};
    const Command obeyed = state_.riding ? Command{} : command;
    events_.clear();
    if (state_.player.alive()) {
        rideJunction(tick);
        movePlayer(tick, obeyed);
        takeExit(tick);
        playSetPiece(tick);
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
    if (state_.player.alive() && state_.riding &&
        state_.player.robot.runner.position.x >= static_cast<float>(stage_.section.exit.x)) {
        crossJunction();
    }
    for (Event& event : events_) {
        event.tick = state_.tick;
    }
}

void Simulation::crossJunction() {
    const glm::vec2 shift = stage_.section.exit;
    checkpoint_ = checkpointAfter(stage_.section, state_, rules_);
    stage_ = Stage(generateSection(rules_.seed, checkpoint_.section));
    beginAt({rules_, rules_.tuning, stage_, state_, events_}, checkpoint_);
    events_.push_back({Event::Kind::Crossed, state_.player.robot.center(), shift});
}

void Simulation::retune(const Tuning& tuning) {
    rules_.tuning = tuningUnder(rules_, tuning);
    state_.player.robot.gait = gaitOf(state_.player.robot.design, rules_.tuning);
}

} // namespace robodash
