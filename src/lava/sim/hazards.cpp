// What the ground does to golems, and they to it.

#include "engine/core/fixed_step.h"
#include "lava/sim/arena/machines.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

// In metres. Weight this far from the middle tips a slab all the way.
constexpr float fullLeverage = 7;
// Of its full tilt, in a second.
constexpr float tiltRate = 0.45F;
constexpr float geyserRadius = 1.7F;
constexpr float geyserReach = 4;
// In m/s, along the ground and upward.
constexpr float armPush = 8;
constexpr float armLift = 7;
constexpr float hammerPush = 10;
constexpr float hammerLift = 8;

void tilt(State& state) {
    glm::vec2 weight(0);
    for (const Golem& golem : state.golems) {
        weight += golem.alive && golem.grounded() ? flat(golem.position) : glm::vec2(0);
    }
    const glm::vec2 wanted = kiln::limitLength(glm::vec2(weight.y, -weight.x) / fullLeverage, 1);
    state.tilt = kiln::moveToward(state.tilt, wanted, tiltRate * kiln::tickSeconds);
}

void wearGround(Tick& tick) {
    State& state = tick.state;
    for (int piece = 0; piece < std::ssize(tick.arena.pieces); ++piece) {
        const int since = state.clock - state.trodden[piece];
        if (state.trodden[piece] > 0 && since >= ticksToRegrow(tick.arena.pieces[piece])) {
            state.trodden[piece] = 0;
        }
    }
    for (const Golem& golem : state.golems) {
        if (golem.alive && golem.grounded() && tick.arena.pieces[golem.ground].motion.brittleSeconds > 0 &&
            tick.ground[golem.ground].steady() && state.trodden[golem.ground] == 0) {
            state.trodden[golem.ground] = state.clock + 1;
        }
    }
}

void blowGeysers(Tick& tick) {
    for (int index = 0; index < std::ssize(tick.arena.geysers); ++index) {
        const Site& site = tick.arena.geysers[index];
        const float time = geyserTime(index, tick.state.clock);
        if (time < 0 || !tick.ground[site.piece].stands()) {
            continue;
        }
        const glm::vec3 vent = tick.ground.find(site);
        if (geyserTime(index, tick.state.clock - 1) < 0) {
            tick.events.push_back({.kind = Event::Kind::Erupted, .position = vent});
        }
        for (Golem& golem : tick.state.golems) {
            const glm::vec3 offset = golem.position - vent;
            if (golem.alive && glm::length(flat(offset)) < geyserRadius && offset.y > -0.5F &&
                offset.y < geyserReach) {
                golem.launch(tick.tuning.geyserLift);
                golem.hasAirJump = true;
            }
        }
    }
}

// A machine strikes a golem in the tick in which they meet, and so only once however little that moves it.
glm::vec3 nextPosition(const Golem& golem) {
    return golem.position + golem.velocity * kiln::tickSeconds;
}

void turnArm(Tick& tick, const Arm& arm) {
    const Sweep now(arm, tick.ground, kiln::toSeconds(tick.state.clock));
    const Sweep next(arm, tick.ground, kiln::toSeconds(tick.state.clock + 1));
    for (int seat = 0; seat < tick.state.seats; ++seat) {
        const Golem& golem = tick.state.golems[seat];
        if (golem.alive && next.touches(nextPosition(golem)) && !now.touches(golem.position)) {
            knockBack(tick, seat, {noSeat, now.pushAt(flat(golem.position)), armPush, armLift});
        }
    }
}

void swingHammer(Tick& tick, const Hammer& hammer) {
    const float now = hammerTime(hammer, kiln::toSeconds(tick.state.clock));
    const float next = hammerTime(hammer, kiln::toSeconds(tick.state.clock + 1));
    if (next >= hammerRestSeconds || !tick.ground[hammer.target.piece].stands()) {
        return;
    }
    const bool lands = next < now;
    const glm::vec3 target = tick.ground.find(hammer.target);
    if (lands) {
        tick.events.push_back({.kind = Event::Kind::Hammered, .position = target, .radius = hammer.radius});
    }
    for (int seat = 0; seat < tick.state.seats; ++seat) {
        const Golem& golem = tick.state.golems[seat];
        if (golem.alive && isUnder(hammer, tick.ground, nextPosition(golem)) &&
            (lands || !isUnder(hammer, tick.ground, golem.position))) {
            const glm::vec2 away = kiln::directionOr(flat(golem.position - target), -headingOf(golem.yaw()));
            knockBack(tick, seat, {noSeat, away, hammerPush, hammerLift});
        }
    }
}

} // namespace

void workGround(Tick& tick) {
    if (tick.state.undecided()) {
        tilt(tick.state);
        wearGround(tick);
        blowGeysers(tick);
        for (const Arm& arm : tick.arena.arms) {
            turnArm(tick, arm);
        }
        for (const Hammer& hammer : tick.arena.hammers) {
            swingHammer(tick, hammer);
        }
    }
}

void followGround(Tick& tick, const Ground& next) {
    for (int piece = 0; piece < std::ssize(tick.arena.pieces); ++piece) {
        const Slab& before = tick.ground[piece];
        const glm::vec3 center = next[piece].toWorld(tick.arena.pieces[piece].center);
        if (before.steady() && !next[piece].steady()) {
            tick.events.push_back({.kind = Event::Kind::Cracked, .position = center});
        } else if (before.stands() && !next[piece].stands()) {
            tick.events.push_back({.kind = Event::Kind::Crumbled, .position = center});
        }
    }
    for (Golem& golem : tick.state.golems) {
        if (golem.alive && golem.carrier != noPiece) {
            const glm::vec3 shift =
                next[golem.carrier].toWorld(tick.ground[golem.carrier].toPiece(golem.position)) -
                golem.position;
            // A piece that has sunk at the end of its drift leaps back to the start, and takes nobody along.
            const bool leaps = next[golem.carrier].drift < tick.ground[golem.carrier].drift;
            const bool travels = tick.arena.pieces[golem.carrier].motion.travels();
            if (!leaps) {
                golem.position += golem.grounded() ? shift : raised(travels ? flat(shift) : glm::vec2(0), 0);
            }
        }
    }
}

} // namespace lava
