// The way from section to section: junctions, the storm behind and the play area around.

#include "engine/core/hash.h"
#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

constexpr float beltSpeed = 10;
// Behind the start of a section, out of sight.
constexpr float stormLair = -26;
// The play area's middle is this far above the ground, and ahead of a robot at full speed.
constexpr float focusHeight = 4.1F;
constexpr float lairFocusHeight = 5.2F;
constexpr float longestLead = 4;

Player playerAt(const Tick& tick, const Checkpoint& checkpoint) {
    // The first section begins with the drop from the lab's chute.
    const bool drops = tick.stage.section.number == 1;
    Player player{.robot = Robot({.build = checkpoint.build}, {0, drops ? 6 : 0.05F}, tick.tuning),
                  .extraCells = checkpoint.extraCells,
                  .repairMetres = checkpoint.repairMetres,
                  .leechKills = checkpoint.leechKills};
    // Its battery may hold fewer cells than when the checkpoint was made.
    player.wounds = std::min(checkpoint.wounds, player.cells() - 1);
    // A robot that comes off the belt must not be seen to fall the last few centimetres.
    for (int step = 0; step < 4 && !drops; ++step) {
        run(player.robot.runner, player.robot.gait, {}, tick.stage.world, tick.tuning);
    }
    return player;
}

} // namespace

void beginAt(const Tick& tick, const Checkpoint& checkpoint) {
    tick.state = {.tick = checkpoint.tick,
                  .random = kiln::Random(kiln::Hasher().add(tick.rules.seed, checkpoint.section, 1).value()),
                  .origin = checkpoint.origin,
                  .player = playerAt(tick, checkpoint),
                  .tally = checkpoint.tally,
                  .purchases = checkpoint.purchases,
                  .focus = {longestLead, focusHeight},
                  .lead = longestLead};
    enterSection(tick);
}

void enterSection(const Tick& tick) {
    State& state = tick.state;
    const Section& section = tick.stage.section;
    state.enemies.clear();
    state.shots.clear();
    state.props.clear();
    state.scrap.clear();
    state.loot.clear();
    for (const EnemyPlan& plan : section.enemies) {
        Robot enemy(plan.design, plan.position + glm::vec2(0, 0.3F), tick.tuning);
        enemy.health = enemy.fullHealth =
            healthOf(plan.design.behaviour.value_or(Behaviour{}), section.number);
        enemy.aim = {-1, 0};
        state.enemies.add(enemy);
    }
    for (const glm::vec2 position : section.scrap) {
        state.scrap.add({{position}});
    }
    for (const Loot& loot : section.loot) {
        state.loot.add(loot);
    }
    placeProps(tick);
    state.player.safeGround = {};
    state.storm = stormLair;
    state.stormAwake = false;
    state.remembered = false;
    state.duel = {};
}

void rideJunction(const Tick& tick) {
    State& state = tick.state;
    Runner& runner = state.player.robot.runner;
    const auto exit = static_cast<float>(tick.stage.section.exit.x);
    if (!state.riding && runner.position.x >= exit + hall::beltStart) {
        state.riding = true;
        tick.emit({Event::Kind::Entered, runner.position});
    }
    if (state.riding) {
        runner.facing = 1;
        runner.velocity.x = 0;
        runner.position.x += beltSpeed * tickSeconds;
    }
}

void moveStorm(const Tick& tick) {
    State& state = tick.state;
    Robot& robot = state.player.robot;
    const Section& section = tick.stage.section;
    const float playerX = robot.runner.position.x;
    if (!state.stormAwake && playerX > section.calmUntil) {
        state.stormAwake = true;
        tick.emit({Event::Kind::StormWoke, robot.center()});
    }
    if (!state.stormAwake || state.riding) {
        return;
    }
    const float speed = tick.tuning.stormSpeed * (1 + difficultyOf(section.number));
    state.storm = std::max(state.storm + speed * tickSeconds, playerX - tick.tuning.stormLeash);
    // The storm stops short of a junction's belt, and out of sight of a lair.
    state.storm = std::min(state.storm, section.lair ? section.lair->floor.left.x - 9
                                                     : static_cast<float>(section.exit.x) + hall::outerDoor);
    if (playerX < state.storm && state.player.mercyTicks == 0) {
        wound(tick, Cause::Storm);
    }
}

void moveFocus(const Tick& tick) {
    State& state = tick.state;
    const Robot& robot = state.player.robot;
    const glm::vec2 feet = robot.runner.position;
    // It leads far to the right and little to the left, and holds still while the robot does.
    const float pace =
        state.riding ? 1 : std::clamp(robot.runner.velocity.x / robot.gait.runSpeed, -1.0F, 1.0F);
    state.lead += ((pace > 0 ? longestLead : -1) - state.lead) * std::abs(pace) * 0.025F;
    // It keeps to the ground ahead, so that a jump does not bob the picture and a drop is seen in time.
    const float ahead = tick.stage.section.routeHeight(feet.x + state.lead + 1);
    const float ground = std::clamp(ahead, feet.y - 5.5F, feet.y + 1.5F);
    const std::optional<Lair>& lair = tick.stage.section.lair;
    const bool inLair = lair && state.duel.gatesShut();
    state.zoom += ((inLair ? widestZoom : 1) - state.zoom) * 0.05F;
    const glm::vec2 wanted = inLair ? lair->floor.at(0.5F) + glm::vec2(0, lairFocusHeight)
                                    : glm::vec2(feet.x + state.lead + 2 * pace, ground + focusHeight);
    state.focus += (wanted - state.focus) * glm::vec2(0.08F, 0.05F);
    const glm::vec2 slack = state.playArea().size / 2.0F - 2.0F;
    state.focus = glm::clamp(state.focus, robot.center() - slack, robot.center() + slack);
}

} // namespace robodash
