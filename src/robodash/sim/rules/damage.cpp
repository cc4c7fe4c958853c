#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

constexpr float chainReach = 5.5F;
constexpr float burnSeconds = 3;
constexpr float dazeSeconds = 1.2F;
// A push weaker than this does not break an enemy's stride.
constexpr float staggeringPush = 5;

bool strikePlayer(const Tick& tick, const Blow& blow, glm::vec2 away) {
    Player& player = tick.state.player;
    Robot& robot = player.robot;
    if (player.mercyTicks > 0 || robot.runner.dashing() || tick.state.riding || !player.alive()) {
        return false;
    }
    if (robot.design.build.battery.base != Base::Heavy) {
        robot.runner.knock({std::copysign(5.5F, away.x), 8}, toTicks(0.15F));
    }
    wound(tick, blow.cause);
    return true;
}

void arcFrom(const Tick& tick, const Robot& source, float damage) {
    Robot* nearest = nullptr;
    float shortest = chainReach;
    tick.state.enemies.forEach([&](kiln::Handle, Robot& other) {
        const float distance = glm::distance(other.center(), source.center());
        if (&other != &source && distance < shortest) {
            nearest = &other;
            shortest = distance;
        }
    });
    if (nearest != nullptr) {
        nearest->health -= damage;
        nearest->ticksSinceHit = 0;
        tick.emit({Event::Kind::Zapped, source.center(), nearest->center() - source.center()});
    }
}

void strikeEnemy(const Tick& tick, Robot& enemy, const Blow& blow, glm::vec2 away) {
    // A guardian at rest has its core bare.
    const float damage = blow.damage * tick.rules.damageFactor() *
                         (enemy.design.guardian && enemy.mind.phase == Phase::Rest ? 2.0F : 1);
    enemy.health -= damage;
    enemy.ticksSinceHit = 0;
    const float push = blow.push * (enemy.design.behaviour == Behaviour::Guard ? 0.4F : 1);
    if (push >= staggeringPush) {
        enemy.runner.knock(away * push + glm::vec2(0, push / 2), toTicks(push * 0.03F));
    } else {
        enemy.runner.velocity.x += away.x * push;
    }
    if (blow.modifiers.has(Modifier::Burn)) {
        enemy.burnTicks = toTicks(burnSeconds);
    }
    if (blow.modifiers.has(Modifier::Daze) && !enemy.design.guardian) {
        enemy.runner.knock(enemy.runner.velocity, toTicks(dazeSeconds));
    }
    if (blow.modifiers.has(Modifier::Chain)) {
        arcFrom(tick, enemy, blow.damage * tick.rules.damageFactor() * 0.6F);
    }
    tick.emit({.kind = Event::Kind::Hit,
               .position = enemy.center() - away * enemy.gait.size * 0.35F,
               .direction = away,
               .damage = damage});
}

// Side by side, on the nearest firm ground of the route.
void dropCombo(const Tick& tick, const Robot& elite, Combo combo) {
    const Build& build = elite.design.build;
    const std::array worn = {build.legs, build.arms[0], build.arms[1], build.battery};
    const auto footing = [&tick](glm::vec2 point) {
        return tick.stage.footingBelow(point + glm::vec2(0, 1.2F), 2.4F);
    };
    glm::vec2 apart(1.2F, 0);
    const glm::vec2 place = std::ranges::min(tick.stage.section.route, {}, [&](glm::vec2 point) {
        return footing(point - apart) && footing(point + apart) ? glm::distance(point, elite.center()) : 1e9F;
    });
    for (const Base base : partsOf(combo)) {
        apart = -apart;
        tick.state.loot.add(
            {*std::ranges::find(worn, base, &Part::base), footing(place + apart).value_or(place)});
    }
}

void dropWhatItWore(const Tick& tick, const Robot& enemy) {
    kiln::Random& random = tick.state.random;
    const bool small = enemy.design.behaviour == Behaviour::Swarm;
    spillScrap(tick, enemy.center(), small ? 1 : 3 + static_cast<int>(enemy.gait.size.x * 2));
    // In a duel, the comparison of a part would hide the guardian.
    if (tick.state.duel.fighting()) {
        return;
    }
    if (enemy.design.elite) {
        dropCombo(tick, enemy, *enemy.design.elite);
    } else if (random.chance(small ? 0.05F : 0.2F)) {
        const Build& build = enemy.design.build;
        const std::array worn = {build.legs, build.battery, build.arms[0], build.arms[1]};
        dropLoot(tick, enemy.center(), worn[random.below(2 + enemy.design.armCount)]);
    } else if (random.chance(0.03F)) {
        dropLoot(tick, enemy.center(), std::nullopt);
    }
}

} // namespace

bool strike(const Tick& tick, Robot& robot, const Blow& blow, glm::vec2 from) {
    const glm::vec2 away = kiln::directionOr(robot.center() - from, {-robot.runner.facing, 0});
    const bool pierces = blow.modifiers.has(Modifier::Pierce) && !robot.isPlayer();
    if (blow.side != Side::Nobody && !pierces && robot.shieldedFrom(from)) {
        tick.emit({Event::Kind::Blocked, robot.muzzle(), -away});
        return false;
    }
    if (robot.isPlayer()) {
        return strikePlayer(tick, blow, away);
    }
    strikeEnemy(tick, robot, blow, away);
    return true;
}

void strike(const Tick& tick, Prop& prop, const Blow& blow, glm::vec2 from) {
    const glm::vec2 center = prop.motion.pose.position;
    const glm::vec2 away = kiln::directionOr(center - from, {0, 1});
    prop.health -= blow.damage;
    prop.ticksSinceHit = 0;
    shove(tick, prop, (away + glm::vec2(0, 0.3F)) * blow.push, center - away * 0.3F + glm::vec2(0, 0.1F));
}

void strikeArea(const Tick& tick, glm::vec2 center, float radius, const Blow& blow, glm::vec2 from) {
    forEachFoe(tick, blow.side, [&](kiln::Handle, Robot& robot) {
        if (glm::distance(robot.hurtBox().nearest(center), center) < radius &&
            tick.stage.inSight(from, robot.center())) {
            strike(tick, robot, blow, from);
        }
    });
    tick.state.props.forEach([&](kiln::Handle, Prop& prop) {
        const glm::vec2 position = prop.motion.pose.position;
        if (glm::distance(position, center) < radius + reachOf(prop) && tick.stage.inSight(from, position)) {
            strike(tick, prop, blow, from);
        }
    });
}

void explode(const Tick& tick, glm::vec2 center, float radius, Blow blow) {
    blow.modifiers.add(Modifier::Pierce);
    tick.emit({.kind = Event::Kind::Exploded, .position = center, .radius = radius});
    strikeArea(tick, center, radius, blow, center);
}

void wound(const Tick& tick, Cause cause) {
    Player& player = tick.state.player;
    if (!player.alive()) {
        return;
    }
    player.mercyTicks = toTicks(tick.tuning.mercySeconds);
    player.robot.ticksSinceHit = 0;
    if (!tick.rules.invulnerable && ++player.wounds >= player.cells()) {
        player.killedBy = cause;
        player.offer.reset();
        tick.stage.world.remove(player.body);
    }
    tick.emit({.kind = player.alive() ? Event::Kind::Hurt : Event::Kind::Died,
               .position = player.robot.center(),
               .cause = cause});
}

void repair(const Tick& tick, int cells) {
    Player& player = tick.state.player;
    if (player.alive() && player.wounds > 0) {
        player.wounds = std::max(0, player.wounds - cells);
        tick.emit({Event::Kind::Repaired, player.robot.center()});
    }
}

void buryEnemies(const Tick& tick) {
    State& state = tick.state;
    state.tally.chainTicks = std::max(0, state.tally.chainTicks - 1);
    state.tally.chain = state.tally.chainTicks > 0 ? state.tally.chain : 0;
    state.enemies.forEach([&](kiln::Handle handle, const Robot& enemy) {
        if (enemy.health > 0) {
            return;
        }
        // The score is final once the player is dead.
        if (state.player.alive()) {
            countKill(tick, enemy.center());
        }
        if (!enemy.design.guardian) {
            tick.emit({.kind = Event::Kind::Killed,
                       .position = enemy.center(),
                       .size = enemy.gait.size,
                       .chain = state.tally.chain,
                       .elite = enemy.design.elite.has_value()});
            dropWhatItWore(tick, enemy);
        } else if (state.player.alive()) {
            winDuel(tick, enemy);
        } else {
            return;
        }
        const glm::vec2 center = enemy.center();
        state.enemies.remove(handle);
        if (state.player.robot.design.build.battery.modifiers.has(Modifier::Volatile) ||
            tick.rules.twist == Twist::Fireworks) {
            explode(tick, center, 3, {Side::Player, 30, 8});
        }
    });
}

} // namespace robodash
