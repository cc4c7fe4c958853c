// The way from section to section: junctions, the storm behind and the play area around.

#include "engine/core/hash.h"
#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

constexpr float beltSpeed = 10;
// The play area's middle is this far above the ground, and ahead of a robot at full speed.
constexpr float focusHeight = 4.1F;
constexpr float lairFocusHeight = 5.2F;
constexpr float longestLead = 4;

// The ground that the play area keeps to, at `lead` metres ahead of the feet. It holds a shaft in its middle,
// and looks down on what stands in a pit.
glm::vec2 groundInView(const Section& section, glm::vec2 feet, float lead) {
    const float x = feet.x + lead;
    const std::optional<SetPiece>& piece = section.setPiece;
    if (piece && piece->isShaft() && x > piece->span.left.x && feet.x < piece->span.at(1).x) {
        return {std::min(x, piece->span.at(0.6F).x), std::max(feet.y - 1, piece->span.left.y)};
    }
    if (!piece || !piece->covers(x)) {
        return {x, section.routeHeight(x)};
    }
    switch (piece->kind) {
    case SetPiece::Kind::Gale:
        return {x, piece->span.left.y - 1};
    case SetPiece::Kind::Windmills:
        return {x, piece->span.left.y - 3.5F};
    case SetPiece::Kind::Awnings:
        return {x, section.routeHeight(x) - 1.5F};
    default:
        return {x, section.routeHeight(x)};
    }
}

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
    state.drones.clear();
    state.shots.clear();
    state.props.clear();
    state.scrap.clear();
    state.loot.clear();
    for (const EnemyPlan& plan : section.enemies) {
        Robot enemy(plan.design, plan.position + glm::vec2(0, 0.3F), tick.tuning);
        enemy.health = enemy.fullHealth = healthOf(plan.design, section.number);
        enemy.aim = {-1, 0};
        state.enemies.add(enemy);
    }
    for (const glm::vec2 position : section.drones) {
        state.drones.add(position);
    }
    for (const glm::vec2 position : section.scrap) {
        state.scrap.add({{position}});
    }
    for (const Loot& loot : section.loot) {
        state.loot.add(loot);
    }
    if (section.gift) {
        const Base base = partToCombine(state.player.robot.design.build);
        state.loot.add({rollPart(state.random, base, Rarity::Fine), *section.gift});
    }
    placeProps(tick);
    state.player.safeGround = {};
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

void moveFocus(const Tick& tick) {
    State& state = tick.state;
    const Robot& robot = state.player.robot;
    const glm::vec2 feet = robot.runner.position;
    // It leads far to the right and little to the left, and holds still while the robot does.
    const float pace =
        state.riding ? 1 : std::clamp(robot.runner.velocity.x / robot.gait.runSpeed, -1.0F, 1.0F);
    state.lead += ((pace > 0 ? longestLead : -1) - state.lead) * std::abs(pace) * 0.025F;
    // It keeps to the ground ahead, so that a jump does not bob the picture and a drop is seen in time.
    const glm::vec2 ahead = groundInView(tick.stage.section, feet, state.lead + 2 * pace);
    const float ground = std::clamp(ahead.y, feet.y - 5.5F, feet.y + 1.5F);
    const std::optional<Lair>& lair = tick.stage.section.lair;
    const bool inLair = lair && state.duel.gatesShut();
    state.zoom += ((inLair ? widestZoom : 1) - state.zoom) * 0.05F;
    const glm::vec2 wanted = inLair ? lair->floor.at(0.5F) + glm::vec2(0, lairFocusHeight)
                                    : glm::vec2(ahead.x, ground + focusHeight);
    state.focus += (wanted - state.focus) * glm::vec2(0.08F, 0.05F);
    const glm::vec2 slack = state.playArea().size / 2.0F - 2.0F;
    state.focus = glm::clamp(state.focus, robot.center() - slack, robot.center() + slack);
}

} // namespace robodash
