#include "robodash/sim/state.h"

#include "engine/core/hash.h"

namespace robodash {
namespace {

void mix(kiln::Hasher& hasher, const Part& part) {
    hasher.add(part.base, part.rarity, part.modifiers.bits, part.power, part.speed);
}

void mix(kiln::Hasher& hasher, const Runner& runner) {
    hasher.add(runner.position, runner.velocity, runner.facing, runner.grounded(), runner.wall,
               runner.jumping, runner.jumpHeld, runner.dashHeld, runner.graceTicks, runner.bufferTicks,
               runner.dashTicks, runner.dashCooldownTicks, runner.stunTicks, runner.dropTicks,
               runner.airJumpsUsed, runner.hoverTicksUsed, runner.dashesUsed);
}

void mix(kiln::Hasher& hasher, const Robot& robot) {
    const Build& build = robot.design.build;
    for (const Part& part : {build.legs, build.arms[0], build.arms[1], build.battery}) {
        mix(hasher, part);
    }
    mix(hasher, robot.runner);
    for (const Arm& arm : robot.arms) {
        hasher.add(arm.reloadTicks, arm.level, arm.overheated, arm.active, arm.uses);
    }
    hasher.add(robot.aim, robot.health, robot.burnTicks, robot.numbTicks, robot.mind.phase, robot.mind.ticks,
               robot.mind.heading, robot.mind.mark);
}

} // namespace

bool State::lootInSight() const {
    bool any = false;
    loot.forEach([&](kiln::Handle, const Loot& item) {
        any = any || glm::distance(item.position, player.robot.center()) < 9;
    });
    return any;
}

std::uint64_t hashOf(const State& state) {
    kiln::Hasher hasher;
    const Player& player = state.player;
    const Tally& tally = state.tally;
    hasher.add(state.tick, kiln::Random(state.random).next(), state.origin.x, state.origin.y, state.focus,
               state.lead, state.storm, state.stormAwake, state.riding);
    hasher.add(player.wounds, player.mercyTicks, player.repairMetres, player.leechKills, player.alive(),
               player.safeGround, player.offerArm);
    hasher.add(tally.score(), tally.scrapHeld, tally.kills, tally.chain, tally.chainTicks);
    hasher.add(state.remembered, state.duel.progress, state.duel.phase, state.duel.turns,
               state.duel.strike.to);
    mix(hasher, player.robot);
    state.enemies.forEach([&](kiln::Handle, const Robot& enemy) { mix(hasher, enemy); });
    state.shots.forEach([&](kiln::Handle, const Shot& shot) {
        hasher.add(shot.position, shot.velocity, shot.blow.side, shot.blow.damage, shot.ticksLeft);
    });
    state.props.forEach([&](kiln::Handle, const Prop& prop) {
        hasher.add(prop.motion.pose.position, prop.motion.pose.angle, prop.motion.velocity, prop.motion.spin,
                   prop.health);
    });
    state.scrap.forEach(
        [&](kiln::Handle, const Scrap& scrap) { hasher.add(scrap.pose.position, scrap.homing); });
    state.loot.forEach([&](kiln::Handle, const Loot& loot) {
        hasher.add(loot.position, loot.price, loot.charge);
        mix(hasher, loot.part.value_or(Part{}));
    });
    return hasher.value();
}

} // namespace robodash
