#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

using kiln::toTicks;

void shoveRivals(Tick& tick, int seat) {
    Golem& golem = tick.state.golems[seat];
    const glm::vec2 heading = headingOf(golem.yaw());
    for (int rival = 0; rival < tick.state.seats; ++rival) {
        const Golem& target = tick.state.golems[rival];
        const unsigned bit = 1U << rival;
        if (!tick.state.canHit(seat, rival) || (golem.shovedSeats & bit) != 0 ||
            !tick.bodies.inShove(rival) ||
            tick.bodies.world().castRay(golem.eye(), target.eye(), layer::ground)) {
            continue;
        }
        golem.shovedSeats |= bit;
        tick.state.scores[seat].shoveHits += 1;
        // Halfway between where the shover faces and straight away from it, so a shove can be steered.
        const glm::vec2 away = kiln::directionOr(flat(target.position - golem.position), heading);
        knockBack(
            tick, rival,
            {seat, kiln::directionOr(heading + away, heading), tick.tuning.shovePush, tick.tuning.shoveLift});
    }
}

void returnRocks(Tick& tick, int seat) {
    const Golem& golem = tick.state.golems[seat];
    tick.state.rocks.forEach([&](kiln::Handle, Rock& rock) {
        if (!tick.state.allied(rock.owner, seat) && tick.bodies.inShove(rock)) {
            tick.state.scores[seat].rocksReturned += 1;
            tick.events.push_back({Event::Kind::Deflected, seat, rock.owner, rock.position, golem.aim()});
            rock.owner = seat;
            rock.kind = rock.kind == RockKind::Ember ? RockKind::Shard : rock.kind;
            rock.velocity = golem.aim() * tick.tuning.rockSpeed;
        }
    });
}

} // namespace

// Speed against the knock is lost, so running into a hit does not soften it; speed with it is not added,
// so that hits in a row do not build up without end.
void knockBack(Tick& tick, int seat, Knock knock) {
    Golem& golem = tick.state.golems[seat];
    if (golem.protection > 0) {
        return;
    }
    Event event{.kind = Event::Kind::Hit,
                .seat = seat,
                .other = knock.attacker,
                .position = golem.center(),
                .direction = raised(knock.heading, 0),
                .strength = knock.strength};
    if (knock.attacker != noSeat) {
        tick.state.scores[knock.attacker].hits += 1;
        knock.push *= std::sqrt(tick.state.golems[knock.attacker].size);
    }
    knock.strength /= std::sqrt(golem.size);
    tick.state.scores[seat].hitsTaken += 1;
    if (golem.holds(Power::Skin)) {
        knock.strength *= tick.tuning.skinShare;
        event.kind = Event::Kind::Glanced;
    } else if (golem.shield > 0) {
        golem.shield -= 1;
        event.kind = Event::Kind::ShieldBroke;
        return tick.events.push_back(event);
    }
    tick.events.push_back(event);
    dropCrown(tick, seat, knock.heading);

    const float along = glm::dot(flat(golem.velocity), knock.heading);
    const glm::vec2 across = flat(golem.velocity) - knock.heading * along;
    const float lift = knock.lift * knock.strength;
    golem.velocity =
        raised(knock.heading * std::max(along, knock.push * knock.strength) + across * (1 - knock.strength),
               std::max(golem.velocity.y, lift));
    golem.launch(lift);
    golem.carrier = noPiece;
    golem.dashing = 0;
    golem.slamming = 0;

    const float flightSeconds = 2 * lift / tick.tuning.gravity;
    golem.stagger = std::max(golem.stagger, toTicks(flightSeconds * tick.tuning.staggerShare));
    golem.jumpingBack = false;
    if (knock.attacker != noSeat) {
        golem.attacker = knock.attacker;
        golem.struckAt = tick.state.tick;
    }
    golem.blame = toTicks(tick.tuning.blameSeconds);
}

void startAttacks(Tick& tick, int seat, const Command& command) {
    Golem& golem = tick.state.golems[seat];
    // The warm-up teaches both.
    const bool shoveOnly = tick.variants.has(Variant::ShoveOnly) && tick.state.phase != Phase::Warmup;
    golem.protection = command.throwRock || command.shove ? 0 : golem.protection;
    if (command.throwRock && !shoveOnly) {
        throwRock(tick, seat, golem.holds(Power::Cluster) ? RockKind::Cluster : RockKind::Plain,
                  tick.tuning.rockCooldown);
    }
    if ((command.shove || (shoveOnly && command.throwRock)) && golem.shoveCooldown == 0 &&
        !startPower(tick, seat)) {
        golem.shoveCooldown = toTicks(tick.tuning.shoveCooldown);
        golem.shoving = toTicks(tick.tuning.shoveSeconds);
        golem.shovedSeats = 0;
        tick.state.scores[seat].shoves += 1;
        tick.events.push_back(
            {.kind = Event::Kind::Shoved, .seat = seat, .position = golem.eye(), .direction = golem.aim()});
    }
}

void applyShoves(Tick& tick) {
    // The last to shove keeps a rock that two cones hold, so the order goes round.
    for (int turn = 0; turn < tick.state.seats; ++turn) {
        const int seat = (turn + tick.state.tick) % tick.state.seats;
        if (const Golem& golem = tick.state.golems[seat]; golem.alive && golem.shoving > 0) {
            tick.bodies.aimShove(golem);
            shoveRivals(tick, seat);
            returnRocks(tick, seat);
        }
    }
}

} // namespace lava
