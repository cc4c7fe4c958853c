// What the ground does to golems, and they to it.

#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

// In metres. Weight this far from the middle tips a slab all the way.
constexpr float fullLeverage = 7;
// Of its full tilt, in a second.
constexpr float tiltRate = 0.45F;
constexpr float geyserRadius = 1.7F;
constexpr float geyserReach = 4;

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

} // namespace

void workGround(Tick& tick) {
    if (tick.state.undecided()) {
        tilt(tick.state);
        wearGround(tick);
        blowGeysers(tick);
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
            const bool orbits = tick.arena.pieces[golem.carrier].motion.orbitSeconds != 0;
            golem.position += golem.grounded() ? shift : raised(orbits ? flat(shift) : glm::vec2(0), 0);
        }
    }
}

} // namespace lava
