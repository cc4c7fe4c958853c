#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

constexpr float scrapRadius = 0.18F;
// Spilled scrap tumbles for a moment before it can be gathered, and rusts away in the end.
constexpr float tumbleSeconds = 0.4F;
constexpr float rustSeconds = 14;
constexpr float homingSpeed = 30;
constexpr glm::vec2 lootReach{1.5F, 1.6F};
constexpr int repairKitCells = 2;

// Returns whether it is still in the world.
bool moveScrap(const Tick& tick, Scrap& scrap) {
    const Player& player = tick.state.player;
    const glm::vec2 center = player.robot.center();
    const float reach = player.robot.design.build.battery.modifiers.has(Modifier::Attract) ? 7
                        : scrap.body                                                       ? 3.2F
                                                                                           : 1.5F;
    if (scrap.body) {
        scrap.pose = tick.stage.world.motion(*scrap.body).value_or(physics::Motion{}).pose;
        scrap.ticks += 1;
    }
    scrap.doubled = tick.state.storm.charges(scrap.pose.position.x) || (scrap.doubled && scrap.homing);
    const bool loose = !scrap.body || scrap.ticks > toTicks(tumbleSeconds);
    scrap.homing =
        player.alive() && (scrap.homing || (loose && glm::distance(scrap.pose.position, center) < reach));
    if (scrap.body && (scrap.homing || scrap.ticks > toTicks(rustSeconds))) {
        tick.stage.world.remove(*scrap.body);
        scrap.body.reset();
        return scrap.homing;
    }
    if (!scrap.homing) {
        return true;
    }
    scrap.pose.position = kiln::moveToward(scrap.pose.position, center, homingSpeed * tickSeconds);
    if (glm::distance(scrap.pose.position, center) > 0.2F) {
        return true;
    }
    const int worth = scrap.doubled ? 2 : 1;
    tick.state.tally.scrapHeld += worth;
    tick.state.tally.scrapFound += worth;
    tick.emit({.kind = Event::Kind::Collected, .position = center, .doubled = scrap.doubled});
    return false;
}

std::optional<kiln::Handle> nearestLoot(const State& state) {
    std::optional<kiln::Handle> nearest;
    float shortest = lootReach.x;
    state.loot.forEach([&](kiln::Handle handle, const Loot& loot) {
        const glm::vec2 offset = glm::abs(loot.position - state.player.robot.runner.position);
        if (offset.x < shortest && offset.y < lootReach.y) {
            nearest = handle;
            shortest = offset.x;
        }
    });
    return nearest;
}

// An arm of the same kind, or else the one that has been idle longer.
int armToReplace(const Robot& robot, const Loot& loot) {
    for (const int arm : {0, 1}) {
        if (loot.part && loot.part->base == robot.design.build.arms[arm].base) {
            return arm;
        }
    }
    return robot.arms[0].ticksSinceUse > robot.arms[1].ticksSinceUse ? 0 : 1;
}

void take(const Tick& tick, kiln::Handle handle, Loot& loot) {
    Player& player = tick.state.player;
    Robot& robot = player.robot;
    if (loot.price > tick.state.tally.scrapHeld || (!loot.part && player.wounds == 0)) {
        tick.emit({Event::Kind::Refused, loot.position});
        return;
    }
    if (loot.price > 0) {
        tick.state.tally.scrapHeld -= std::exchange(loot.price, 0);
        tick.emit({Event::Kind::Bought, loot.position});
    }
    if (!loot.part) {
        repair(tick, repairKitCells);
        tick.state.loot.remove(handle);
        player.offer.reset();
        return;
    }
    const Family family = familyOf(loot.part->base);
    const int charge = player.health() + loot.charge;
    const Build before = robot.design.build;
    std::swap(*loot.part, robot.design.build.slot(family, player.offerArm));
    // The charge moves to a new battery and what does not fit stays in the old, so none is made or lost.
    player.wounds = std::max(0, player.cells() - charge);
    loot.charge = charge - player.health();
    robot.gait = gaitOf(robot.design, tick.tuning);
    if (family == Family::Arm) {
        robot.arms[player.offerArm] = {.uses = robot.arms[player.offerArm].uses, .ticksSinceUse = 60};
    }
    tick.emit({Event::Kind::Swapped, robot.center()});
    forEachCombo(robot.design.build, [&](Combo combo) {
        if (!makes(before, combo)) {
            tick.emit({.kind = Event::Kind::Combined, .position = robot.center(), .combo = combo});
        }
    });
}

} // namespace

void spillScrap(const Tick& tick, glm::vec2 position, int count) {
    kiln::Random& random = tick.state.random;
    physics::World& world = tick.stage.world;
    for (int piece = 0; piece < count; ++piece) {
        const physics::Motion motion{
            {position}, {random.between(-5, 5), random.between(5, 12)}, random.between(-12, 12)};
        const auto body = world.add({.pose = motion.pose,
                                     .layers = layer::scrap,
                                     .collidesWith = layer::solid | layer::oneWay,
                                     .density = 0.3F,
                                     .bounce = 0.4F},
                                    std::array{physics::Convex::box(glm::vec2(2 * scrapRadius))});
        if (body) {
            tick.state.scrap.add({motion.pose, body}) ? world.setMotion(*body, motion) : world.remove(*body);
        }
    }
}

void dropLoot(const Tick& tick, glm::vec2 position, const std::optional<Part>& part) {
    if (const std::optional<glm::vec2> ground = tick.stage.footingBelow(position, 12)) {
        tick.state.loot.add({part, *ground});
    }
}

void gatherScrap(const Tick& tick) {
    tick.state.scrap.forEach([&](kiln::Handle handle, Scrap& scrap) {
        if (!moveScrap(tick, scrap)) {
            tick.state.scrap.remove(handle);
        }
    });
}

void visitShrine(const Tick& tick) {
    constexpr float reach = 1.8F;
    const Section& section = tick.stage.section;
    if (!section.shrine || tick.state.remembered) {
        return;
    }
    const glm::vec2 niche = *section.shrine + glm::vec2(0, nicheHeight);
    if (glm::distance(niche, tick.state.player.robot.center()) < reach) {
        tick.state.remembered = true;
        spillScrap(tick, niche, 4);
        tick.emit({.kind = Event::Kind::Remembered, .position = niche, .memory = memoryOf(section.number)});
    }
}

void handleLoot(const Tick& tick, const Command& command) {
    Player& player = tick.state.player;
    const bool swapPressed = !std::exchange(player.swapHeld, command.swap) && command.swap;
    const bool downPressed = !std::exchange(player.downHeld, command.down()) && command.down();
    const bool atMachine = visitMachines(tick, swapPressed, downPressed);
    const std::optional<kiln::Handle> before =
        std::exchange(player.offer, player.alive() && !atMachine ? nearestLoot(tick.state) : std::nullopt);
    if (!player.offer) {
        return;
    }
    const kiln::Handle handle = *player.offer;
    Loot& loot = *tick.state.loot.find(handle);
    if (handle != before) {
        player.offerArm = armToReplace(player.robot, loot);
    }
    if (downPressed) {
        player.offerArm = 1 - player.offerArm;
    }
    // A repair kit that was dropped needs no thought.
    if (swapPressed || (!loot.part && loot.price == 0 && player.wounds > 0)) {
        take(tick, handle, loot);
    }
}

} // namespace robodash
