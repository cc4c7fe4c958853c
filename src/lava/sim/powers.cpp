// Pickups, and the two powers that take the place of the shove.

#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

using kiln::toTicks;

constexpr int mostPickups = 2;
constexpr float pickupReach = 1.9F;

constexpr int windUpTicks = toTicks(0.3F);
constexpr int longestDive = toTicks(0.6F);
// In m/s.
constexpr float windUpSpeed = 8;
constexpr float diveSpeed = 26;
constexpr float ramReach = 2.3F;

void placePickup(Tick& tick) {
    State& state = tick.state;
    const int site = state.random.below(static_cast<int>(tick.arena.pickups.size()));
    const int first = state.random.below(powerCount);
    if (powerCount - std::ranges::count(state.pickups, noSite) >= mostPickups ||
        std::ranges::count(state.pickups, site) > 0 ||
        !tick.ground[tick.arena.pickups[site].piece].steady()) {
        return;
    }
    for (int offset = 0; offset < powerCount; ++offset) {
        const int power = (first + offset) % powerCount;
        const bool useless =
            static_cast<Power>(power) == Power::Cluster && tick.variants.has(Variant::ShoveOnly);
        if (state.pickups[power] == noSite && !useless) {
            state.pickups[power] = site;
            tick.events.push_back({.kind = Event::Kind::PickupAppeared,
                                   .position = pickupPosition(tick.ground, site),
                                   .power = static_cast<Power>(power)});
            return;
        }
    }
}

void offerPickup(Tick& tick, Power power) {
    State& state = tick.state;
    int& site = state.pickups[static_cast<int>(power)];
    const glm::vec3 position = pickupPosition(tick.ground, site);
    const auto gapTo = [position](const Golem& golem) {
        return golem.alive ? glm::distance(golem.center(), position) : pickupReach;
    };
    Golem& nearest = *std::ranges::min_element(state.golems, {}, gapTo);
    if (gapTo(nearest) < pickupReach) {
        const auto seat = static_cast<int>(&nearest - state.golems.data());
        nearest.power = power;
        nearest.charges = chargesOf(power, tick.tuning);
        nearest.shoveCooldown = 0;
        state.scores[seat].pickups += 1;
        tick.events.push_back(
            {.kind = Event::Kind::PickedUp, .seat = seat, .position = position, .power = power});
        site = noSite;
    } else if (!tick.ground[tick.arena.pickups[site].piece].stands() ||
               position.y < tick.ground.lavaLevel()) {
        site = noSite;
    }
}

void shockwave(Tick& tick, int seat) {
    Golem& golem = tick.state.golems[seat];
    golem.slamming = 0;
    golem.velocity = {};
    tick.events.push_back({.kind = Event::Kind::Slammed,
                           .seat = seat,
                           .position = golem.position,
                           .radius = tick.tuning.slamRadius});
    for (int rival = 0; rival < tick.state.seats; ++rival) {
        const glm::vec3 offset = tick.state.golems[rival].position - golem.position;
        if (tick.state.canHit(seat, rival) && glm::length(offset) < tick.tuning.slamRadius) {
            knockBack(tick, rival,
                      {seat, kiln::directionOr(flat(offset), headingOf(golem.yaw())), tick.tuning.shovePush,
                       tick.tuning.shoveLift * 1.2F});
        }
    }
}

// Up for a moment, so that rivals see it coming, and then straight down. Over the lava it bursts in the air.
void slam(Tick& tick, int seat) {
    Golem& golem = tick.state.golems[seat];
    golem.slamming += 1;
    if (golem.slamming < windUpTicks) {
        golem.velocity = {};
        return golem.launch(windUpSpeed);
    }
    const float drop = diveSpeed * kiln::toSeconds(longestDive);
    const auto ground =
        tick.bodies.world().castRay(golem.center(), golem.position - up * drop, layer::ground);
    golem.velocity = -up * diveSpeed;
    if (!ground || golem.position.y - ground->point.y < diveSpeed * kiln::tickSeconds ||
        golem.slamming > windUpTicks + longestDive) {
        shockwave(tick, seat);
    }
}

// It stops at a rival, and at the last ground that it can reach.
void dash(Tick& tick, int seat) {
    Golem& golem = tick.state.golems[seat];
    const glm::vec2 heading = kiln::directionOr(flat(golem.velocity), headingOf(golem.yaw()));
    golem.dashing -= 1;
    for (int rival = 0; rival < tick.state.seats; ++rival) {
        if (tick.state.canHit(seat, rival) &&
            glm::distance(tick.state.golems[rival].position, golem.position) <
                ramReach * tick.state.golems[rival].size) {
            knockBack(tick, rival, {seat, heading, tick.tuning.shovePush * 1.15F, tick.tuning.shoveLift});
            golem.dashing = 0;
        }
    }
    const auto groundAhead = [&](float metres) {
        return tick.ground.pieceAt(flat(golem.position) + heading * metres) != noPiece;
    };
    const float left = tick.tuning.dashSpeed * kiln::toSeconds(golem.dashing);
    const bool atBrink = groundAhead(0) && !groundAhead(1.5F) && !groundAhead(left + 1.5F);
    golem.dashing = atBrink ? 0 : golem.dashing;
    golem.velocity = raised(heading * (golem.dashing > 0 ? tick.tuning.dashSpeed : 0),
                            golem.grounded() ? golem.velocity.y : 0);
}

} // namespace

int chargesOf(Power power, const Tuning& tuning) {
    return power == Power::Skin ? toTicks(tuning.skinSeconds) : power == Power::Slam ? 2 : 3;
}

glm::vec3 pickupPosition(const Ground& ground, int site) {
    return ground.find(ground.arena().pickups[site]) + up * pickupHeight;
}

void tendPickups(Tick& tick) {
    State& state = tick.state;
    const int interval = toTicks(tick.tuning.pickupSeconds);
    if (state.phase == Phase::Fight && !tick.variants.has(Variant::NoPickups) &&
        state.clock % interval == interval / 2) {
        placePickup(tick);
    }
    for (int power = 0; power < powerCount; ++power) {
        if (state.pickups[power] != noSite) {
            offerPickup(tick, static_cast<Power>(power));
        }
    }
}

bool startPower(Tick& tick, int seat) {
    Golem& golem = tick.state.golems[seat];
    if (!golem.holds(Power::Slam) && !golem.holds(Power::Dash)) {
        return false;
    }
    // Neither is a way out of a hit.
    if (golem.stagger == 0 && golem.slamming == 0) {
        golem.charges -= 1;
        golem.shoveCooldown = toTicks(tick.tuning.powerCooldown);
        if (golem.power == Power::Slam) {
            golem.slamming = 1;
            tick.events.push_back({.kind = Event::Kind::AirJumped, .seat = seat, .position = golem.position});
        } else {
            golem.dashing = toTicks(tick.tuning.dashSeconds);
            golem.velocity = raised(headingOf(golem.yaw()) * tick.tuning.dashSpeed, 0);
            tick.events.push_back({.kind = Event::Kind::Dashed,
                                   .seat = seat,
                                   .position = golem.center(),
                                   .direction = raised(headingOf(golem.yaw()), 0)});
        }
    }
    return true;
}

void runPower(Tick& tick, int seat) {
    Golem& golem = tick.state.golems[seat];
    if (golem.holds(Power::Skin)) {
        golem.charges -= 1;
    }
    if (golem.slamming > 0) {
        slam(tick, seat);
    } else if (golem.dashing > 0) {
        dash(tick, seat);
    }
}

} // namespace lava
