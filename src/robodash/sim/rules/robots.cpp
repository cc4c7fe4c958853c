// A tick in the life of the player's robot and of each enemy.

#include "robodash/sim/rules/rules.h"
#include "robodash/sim/traversal.h"

namespace robodash {
namespace {

// In kg, against crates of about 1.5.
constexpr float robotMass = 2.5F;
// Enemies farther than this outside the play area stand still.
constexpr float wakingMargin = 8;
constexpr float stompingSpeed = 15;
constexpr float rammingSpeed = 8;

void leanOnProps(const Tick& tick, const Robot& robot, const Stride& stride) {
    const Runner& runner = robot.runner;
    if (runner.floor) {
        const float speed = robot.gait.gravity * tickSeconds + stride.landingSpeed;
        const Prop* floor = findProp(tick, *runner.floor);
        // Weight on a crate would only shoot it out from under the feet.
        if (floor != nullptr && (floor->kind == PropKind::Plank || floor->kind == PropKind::SeeSaw)) {
            const float share = floor->kind == PropKind::Plank ? 0.35F : 1;
            tick.stage.world.push(floor->body, {0, -robotMass * share * speed}, runner.position);
        }
    }
    const Prop* wall = stride.bump ? findProp(tick, stride.bump->body) : nullptr;
    if (wall != nullptr && std::abs(wall->motion.velocity.x) < std::abs(runner.velocity.x)) {
        shove(tick, *wall, {static_cast<float>(runner.facing) * 1.2F, 0}, wall->motion.pose.position);
    }
}

void dashThrough(const Tick& tick, Robot& robot) {
    const Part& battery = robot.design.build.battery;
    tick.state.props.forEach([&](kiln::Handle, Prop& prop) {
        const glm::vec2 center = prop.motion.pose.position;
        if (prop.kind < PropKind::Plank &&
            glm::distance(robot.body().nearest(center), center) < reachOf(prop) + 0.3F) {
            prop.health = 0;
        }
    });
    tick.state.enemies.forEach([&](kiln::Handle, Robot& enemy) {
        if (battery.base == Base::Shock && enemy.numbTicks == 0 &&
            enemy.hurtBox().overlaps(robot.body().grown(0.7F))) {
            Blow blow{Side::Player, static_cast<float>(potencyOf(battery))};
            blow.modifiers.add(Modifier::Pierce);
            blow.modifiers.add(Modifier::Chain);
            strike(tick, enemy, blow, robot.center());
            enemy.numbTicks = robot.runner.dashTicks;
            enemy.runner.knock({0, 6}, toTicks(0.8F));
            tick.emit({Event::Kind::Zapped, robot.center(), enemy.center() - robot.center()});
        }
    });
}

// The farther a heavy robot has fallen, the wider the shock.
void stompGround(const Tick& tick, const Robot& robot, float speed) {
    const float force = speed / stompingSpeed;
    const bool meteor = robot.has(Combo::Meteor);
    const float radius = (meteor ? 2.6F : 2) * force * force;
    const float damage =
        static_cast<float>(potencyOf(robot.design.build.battery)) * force * (meteor ? 2.0F : 1);
    Blow blow{Side::Player, damage, 8};
    blow.modifiers.add(Modifier::Pierce);
    if (meteor) {
        blow.modifiers.add(Modifier::Burn);
        tick.emit({.kind = Event::Kind::Exploded, .position = robot.runner.position, .radius = radius / 3});
    }
    strikeArea(tick, robot.runner.position, radius, blow, robot.center());
    tick.emit({.kind = Event::Kind::Stomped, .position = robot.runner.position, .radius = radius});
}

void ram(const Tick& tick, const Robot& robot, Robot& enemy) {
    const float speed = std::abs(robot.runner.velocity.x);
    if (speed > rammingSpeed && enemy.numbTicks == 0 && robot.shieldedFrom(enemy.center()) &&
        enemy.hurtBox().overlaps(robot.body().grown(0.5F))) {
        Blow blow{Side::Player, 12 * speed, 16};
        blow.modifiers.add(Modifier::Pierce);
        strike(tick, enemy, blow, robot.center());
        enemy.numbTicks = toTicks(0.8F);
        tick.emit({.kind = Event::Kind::Stomped, .position = robot.muzzle(), .radius = 1.5F});
    }
}

void touchEnemy(const Tick& tick, Robot& robot, Robot& enemy) {
    if (robot.has(Combo::Ram)) {
        ram(tick, robot, enemy);
    }
    if (!enemy.body().overlaps(robot.hurtBox()) || robot.runner.dashing() || enemy.health <= 0) {
        return;
    }
    const Build& build = robot.design.build;
    // A guardian is tall enough for a whole jump to fit inside it.
    const float head = enemy.design.guardian ? enemy.body().at(0, 1).y - 0.8F : enemy.center().y;
    if (robot.runner.velocity.y < 0 && robot.runner.position.y > head) {
        const int weight = build.battery.base == Base::Heavy ? potencyOf(build.battery) : 16;
        const int damage = weight + (build.legs.modifiers.has(Modifier::Hobnails) ? 80 : 0);
        strike(tick, enemy, {Side::Player, static_cast<float>(damage)}, robot.center());
        enemy.runner.knock({}, toTicks(0.5F));
        robot.runner.knock({robot.runner.velocity.x, 14}, 0);
        tick.emit({.kind = Event::Kind::Stomped, .position = robot.runner.position, .radius = 1});
    } else if (enemy.dangerous()) {
        if (robot.shieldedFrom(enemy.center())) {
            enemy.runner.knock(robot.aim * 9.0F + glm::vec2(0, 4), toTicks(0.6F));
        }
        strike(tick, robot, {.side = Side::Enemies, .cause = causeOf(enemy)}, enemy.center());
    }
}

void gainGround(const Tick& tick) {
    State& state = tick.state;
    Player& player = state.player;
    const Part& battery = player.robot.design.build.battery;
    const int gained =
        std::max(0, state.origin.x + static_cast<int>(player.robot.runner.position.x) - state.tally.distance);
    state.tally.distance += gained;
    // By distance and not by time, or waiting somewhere safe would mend everything.
    player.repairMetres += battery.base == Base::Repair && player.wounds > 0 ? gained : 0;
    if (battery.base == Base::Repair && player.repairMetres >= potencyOf(battery)) {
        player.repairMetres = 0;
        repair(tick, 1);
    }
}

// At an arm, down chooses which to replace, and must not drop the robot away from it.
Command withoutDrop(const State& state, Command command) {
    const Loot* offer = state.offer();
    if (offer != nullptr && offer->part && familyOf(offer->part->base) == Family::Arm) {
        command.move.y = 0;
    }
    return command;
}

} // namespace

Stride obey(const Tick& tick, Robot& robot, const Command& command) {
    const Stride stride =
        robot.isPlayer()
            ? traverse(robot.runner, robot.gait, command, tick.stage, tick.tuning, tick.state.tick)
            : run(robot.runner, robot.gait, command, tick.stage.world, tick.tuning);
    const auto report = [&](bool happened, Event::Kind kind) {
        if (happened) {
            tick.emit({.kind = kind,
                       .position = robot.runner.position,
                       .direction = {robot.runner.facing, 0},
                       .base = robot.design.build.legs.base,
                       .byPlayer = robot.isPlayer(),
                       .speed = stride.landingSpeed});
        }
    };
    report(stride.jumped, Event::Kind::Jumped);
    report(stride.airJumped, Event::Kind::AirJumped);
    report(stride.dashed, Event::Kind::Dashed);
    report(stride.bounced, Event::Kind::Bounced);
    report(stride.landingSpeed > 4, Event::Kind::Landed);
    leanOnProps(tick, robot, stride);

    robot.aim = kiln::directionOr(glm::vec2(command.aim), glm::vec2(robot.runner.facing, 0));
    robot.ticksSinceHit += 1;
    robot.numbTicks = std::max(0, robot.numbTicks - 1);
    for (int arm = 0; arm < robot.design.armCount; ++arm) {
        workArm(tick, robot, arm, command.arms[arm]);
    }
    return stride;
}

void movePlayer(const Tick& tick, const Command& command) {
    State& state = tick.state;
    Robot& robot = state.player.robot;
    const Stride stride = obey(tick, robot, withoutDrop(state, command));
    if (robot.runner.dashing()) {
        dashThrough(tick, robot);
        wreckByDash(tick);
    }
    if (robot.design.build.battery.base == Base::Heavy && stride.landingSpeed >= stompingSpeed) {
        stompGround(tick, robot, stride.landingSpeed);
    }
    state.enemies.forEach([&](kiln::Handle, Robot& enemy) { touchEnemy(tick, robot, enemy); });
    meetHazards(tick);
    gainGround(tick);
    state.player.mercyTicks = std::max(0, state.player.mercyTicks - 1);
}

void moveEnemies(const Tick& tick) {
    const kiln::Rect awake = tick.state.playArea().grown(wakingMargin);
    tick.state.enemies.forEach([&](kiln::Handle, Robot& enemy) {
        if (enemy.design.guardian) {
            moveGuardian(tick, enemy);
        } else if (awake.contains(enemy.center())) {
            obey(tick, enemy, think(tick, enemy));
        } else {
            return;
        }
        if (enemy.burnTicks > 0) {
            enemy.burnTicks -= 1;
            enemy.health -= burnPerSecond * tickSeconds;
        }
        const glm::vec2 feet = enemy.runner.position;
        const Section& section = tick.stage.section;
        if (section.inPit(feet) ||
            (section.inSpikes(feet, 0) && !enemy.gait.spikeProof && !enemy.gait.flies)) {
            enemy.health = 0;
        }
    });
}

} // namespace robodash
