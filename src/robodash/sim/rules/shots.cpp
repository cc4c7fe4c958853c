#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

constexpr float grenadeRadius = 2.7F;

void burst(const Tick& tick, const Shot& shot, glm::vec2 normal) {
    if (shot.base == Base::Lobber) {
        explode(tick, shot.position, grenadeRadius * (shot.blow.side == Side::Player ? 1 : 0.65F), shot.blow);
    } else {
        tick.emit({.kind = Event::Kind::Fizzled,
                   .position = shot.position,
                   .direction = normal,
                   .base = shot.base,
                   .byPlayer = shot.blow.side == Side::Player});
    }
}

// Each of these returns whether the shot flies on.

bool meetRobot(const Tick& tick, Shot& shot, const Victim& victim) {
    Robot& robot = *victim.robot;
    const glm::vec2 from = robot.center() - glm::normalize(shot.velocity);
    if (robot.isPlayer() && robot.shieldedFrom(from)) {
        constexpr float returnSpeed = 30;
        shot.velocity = robot.aim * returnSpeed;
        shot.blow = {Side::Player, std::max(shot.blow.damage, 24.0F), 5};
        shot.look = Shot::Look::Plain;
        shot.ticksLeft = toTicks(0.6F);
        tick.emit({Event::Kind::Blocked, shot.position, robot.aim});
        return true;
    }
    if (shot.base == Base::Lobber) {
        return false;
    }
    shot.pierced[victim.handle.index] = true;
    return strike(tick, robot, shot.blow, from) && !robot.isPlayer() &&
           shot.blow.modifiers.has(Modifier::Pierce);
}

bool meetWall(const Tick& tick, Shot& shot, const Victim& victim) {
    if (victim.prop != nullptr && shot.base != Base::Lobber) {
        strike(tick, *victim.prop, shot.blow, shot.position - glm::normalize(shot.velocity));
    }
    if (shot.bouncesLeft == 0) {
        return false;
    }
    shot.bouncesLeft -= 1;
    shot.velocity = glm::reflect(shot.velocity, victim.impact.normal) * (shot.gravity > 0 ? 0.6F : 1);
    shot.ticksLeft += toTicks(0.15F);
    shot.pierced = {};
    tick.emit({Event::Kind::Ricochet, shot.position, victim.impact.normal});
    return true;
}

bool flyOn(const Tick& tick, Shot& shot) {
    // What leaves the play area is gone, except over the top, where a grenade comes down again.
    const kiln::Rect area = tick.state.playArea().grown(1);
    if (!area.contains({shot.position.x, std::min(shot.position.y, area.center().y)})) {
        return false;
    }
    shot.velocity.y -= shot.gravity * tickSeconds;
    const glm::vec2 move = shot.velocity * tickSeconds;
    const std::optional<Victim> victim = trace(tick, shot.position, move, shot.blow.side, shot.pierced);
    shot.position += move * (victim ? victim->impact.fraction : 1);
    const bool spent = victim ? !(victim->robot != nullptr ? meetRobot : meetWall)(tick, shot, *victim)
                              : --shot.ticksLeft <= 0;
    if (spent) {
        burst(tick, shot, victim ? victim->impact.normal : glm::vec2(0));
    }
    return !spent;
}

} // namespace

std::optional<Victim> trace(const Tick& tick, glm::vec2 from, glm::vec2 move, Side side, EnemySet spared) {
    const physics::Convex ball = physics::Convex::circle(Shot::radius);
    std::optional<Victim> first;
    if (const auto hit = tick.stage.world.castShape(ball, {from}, move, layer::solid)) {
        first = Victim{.impact = hit->impact, .prop = findProp(tick, hit->body)};
    }
    const kiln::Rect path = kiln::Rect{glm::min(from, from + move), glm::abs(move)}.grown(Shot::radius);
    forEachFoe(tick, side, [&](kiln::Handle handle, Robot& robot) {
        const kiln::Rect box = robot.hurtBox();
        if ((robot.isPlayer() ? robot.runner.dashing() : spared[handle.index]) || !box.overlaps(path)) {
            return;
        }
        // A shot that starts inside a robot hits it, whichever way it is going.
        const auto impact =
            box.contains(from)
                ? physics::Impact{0, from, -kiln::directionOr(move, {1, 0})}
                : physics::sweep(ball, {from}, move, physics::Convex::box(box.size), {box.center()});
        if (impact && (!first || impact->fraction < first->impact.fraction)) {
            first = Victim{.impact = *impact, .robot = &robot, .handle = handle};
        }
    });
    return first;
}

void moveShots(const Tick& tick) {
    tick.state.shots.forEach([&](kiln::Handle handle, Shot& shot) {
        if (!flyOn(tick, shot)) {
            tick.state.shots.remove(handle);
        }
    });
}

} // namespace robodash
