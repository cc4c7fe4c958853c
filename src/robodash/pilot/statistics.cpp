#include "robodash/pilot/statistics.h"

#include "engine/core/fixed_step.h"
#include "robodash/pilot/autopilot.h"

namespace robodash {

Outcome playRun(const RunRules& rules, int mostTicks) {
    Simulation simulation(rules);
    Autopilot pilot;
    const State& state = simulation.state();
    Outcome outcome{.startingBuild = state.player.robot.design.build};
    for (int stall = 0; state.player.alive() && state.tick < mostTicks;) {
        simulation.tick(pilot.command(simulation));
        outcome.stays.resize((simulation.stage().section.number - 1) / sectionsPerZone + 1);
        Outcome::Stay& stay = outcome.stays.back();
        stay.ticks += 1;
        stay.duelTicks += state.duel.fighting() ? 1 : 0;
        stay.hits += state.player.robot.ticksSinceHit == 0 ? 1 : 0;
        const Robot* guardian = state.guardian();
        const bool hurtIt = guardian != nullptr && guardian->ticksSinceHit <= 1;
        const bool bought = state.tally.scrapHeld < outcome.tally.scrapHeld;
        stall = hurtIt || bought || state.tally.distance > outcome.tally.distance ? 0 : stall + 1;
        outcome.longestStall = std::max(outcome.longestStall, stall);
        outcome.tally = state.tally;
    }
    outcome.ticks = state.tick;
    outcome.section = simulation.stage().section.number;
    outcome.killedBy = state.player.killedBy;
    return outcome;
}

float measureJump(Simulation& simulation) {
    const Runner& runner = simulation.state().player.robot.runner;
    for (int tick = 0; tick < kiln::toTicks(1); ++tick) {
        simulation.tick({});
    }
    const float ground = runner.position.y;
    float peak = ground;
    for (int tick = 0; tick < kiln::toTicks(2); ++tick) {
        simulation.tick({.jump = true});
        peak = std::max(peak, runner.position.y);
    }
    return peak - ground;
}

} // namespace robodash
