#include "robodash/pilot/statistics.h"

#include "engine/core/fixed_step.h"
#include "robodash/pilot/autopilot.h"
#include "robodash/pilot/blind_player.h"

namespace robodash {
namespace {

bool isTravelling(const Simulation& simulation) {
    const State& state = simulation.state();
    const Section& section = simulation.stage().section;
    const float x = state.player.robot.runner.position.x;
    return (!section.fork || state.exitTaken) && x < static_cast<float>(section.exit.x) + hall::left &&
           !state.duel.gatesShut();
}

bool showsAnything(const Simulation& simulation) {
    const State& state = simulation.state();
    const Section& section = simulation.stage().section;
    const kiln::Rect screen = state.playArea();
    bool any = false;
    const auto look = [&](glm::vec2 point) { any = any || screen.contains(point); };
    const auto lookAlong = [&](const Span& span) {
        any = any || (span.left.x < screen.at(1, 0).x && span.at(1).x > screen.corner.x);
    };
    state.enemies.forEach([&](kiln::Handle, const Robot& enemy) { look(enemy.center()); });
    state.drones.forEach([&](kiln::Handle, glm::vec2 drone) { look(drone); });
    state.scrap.forEach([&](kiln::Handle, const Scrap& scrap) { look(scrap.pose.position); });
    state.loot.forEach([&](kiln::Handle, const Loot& loot) { look(loot.position); });
    std::ranges::for_each(section.traps, look, &Trap::base);
    std::ranges::for_each(section.spikes, lookAlong);
    std::ranges::for_each(section.pits, lookAlong);
    if (section.setPiece) {
        lookAlong(section.setPiece->span);
    }
    if (section.shrine && !state.remembered) {
        look(*section.shrine);
    }
    return any;
}

void watchTravel(const Simulation& simulation, Outcome& outcome, int& lull) {
    const State& state = simulation.state();
    const bool travelling = isTravelling(simulation);
    lull = travelling && !showsAnything(simulation) ? lull + 1 : 0;
    outcome.longestLull = std::max(outcome.longestLull, lull);
    outcome.travelTicks += travelling ? 1 : 0;
    if (travelling && state.storm.front > state.playArea().corner.x) {
        outcome.stormTicks += 1;
        outcome.stormSeen = outcome.stormSeen.value_or(state.tick);
    }
    outcome.duels = state.tally.guardians + (state.duel.fighting() ? 1 : 0);
}

} // namespace

Outcome playRun(const RunRules& rules, int mostTicks, Style style) {
    Simulation simulation(rules);
    Skill skill = style == Style::Autopilot ? Skill{} : noviceSkill;
    skill.dashes = style != Style::NoviceWithoutDash;
    Autopilot pilot(true, skill);
    const bool blind = style == Style::Blind || style == Style::BlindWithoutArms;
    int lull = 0;
    const State& state = simulation.state();
    Outcome outcome{.startingBuild = state.player.robot.design.build};
    for (int stall = 0; state.player.alive() && state.tick < mostTicks;) {
        simulation.tick(blind ? playBlind(simulation, style == Style::Blind) : pilot.command(simulation));
        watchTravel(simulation, outcome, lull);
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
