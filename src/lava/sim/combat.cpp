#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

using kiln::tickSeconds;
using kiln::toTicks;

struct Knock {
    int attacker = noSeat;
    glm::vec2 heading{};
    /// In m/s, along the ground and upward.
    float push = 0;
    float lift = 0;
    /// The share of both that is given.
    float strength = 1;
};

// Speed against the knock is lost, so running into a hit does not soften it; speed with it is not added,
// so that hits in a row do not build up without end.
void knockBack(Tick& tick, int seat, const Knock& knock) {
    Golem& golem = tick.state.golems[seat];
    const float along = glm::dot(flat(golem.velocity), knock.heading);
    const glm::vec2 across = flat(golem.velocity) - knock.heading * along;
    const float lift = knock.lift * knock.strength;
    golem.velocity =
        raised(knock.heading * std::max(along, knock.push * knock.strength) + across * (1 - knock.strength),
               std::max(golem.velocity.y, lift));
    golem.ground = noPiece;
    golem.ledgeGrace = 0;

    const float flightSeconds = 2 * lift / tick.tuning.gravity;
    golem.stagger = std::max(golem.stagger, toTicks(flightSeconds * tick.tuning.staggerShare));
    golem.attacker = knock.attacker;
    golem.blame = toTicks(tick.tuning.blameSeconds);

    tick.state.scores[knock.attacker].hits += 1;
    tick.events.push_back(
        {Event::Kind::Hit, seat, knock.attacker, golem.center(), raised(knock.heading, 0), knock.strength});
}

void rockJump(Golem& golem, glm::vec3 blast, float strength, const Tuning& tuning) {
    if (golem.stagger > 0) {
        return;
    }
    const glm::vec2 away = flat(kiln::directionOr(golem.center() - blast, up));
    golem.velocity += raised(away * (tuning.rockJumpPush * strength), 0);
    golem.velocity.y = std::max(golem.velocity.y, tuning.rockJumpLift * strength);
    golem.ground = noPiece;
    golem.ledgeGrace = 0;
}

// To the golem's surface, as if it reached down to its feet.
float gapTo(const Golem& golem, glm::vec3 point) {
    const float height =
        std::clamp(point.y, golem.position.y + golemRadius, golem.position.y + golemHeight - golemRadius);
    return std::max(0.0F, glm::distance(raised(flat(golem.position), height), point) - golemRadius);
}

void explode(Tick& tick, const Rock& rock, const kiln::physics3d::Hit& hit) {
    const Tuning& tuning = tick.tuning;
    tick.events.push_back(
        {.kind = Event::Kind::Blast, .seat = rock.owner, .position = hit.point, .direction = hit.normal});
    const glm::vec2 flight = kiln::directionOr(flat(rock.velocity), {0, 1});
    for (int seat = 0; seat < tick.state.seats; ++seat) {
        Golem& golem = tick.state.golems[seat];
        const bool direct = (hit.layers & layer::golem(seat)) != 0;
        const float gap = direct ? 0 : gapTo(golem, hit.point);
        if (!golem.alive || gap > tuning.blastRadius) {
            continue;
        }
        const float strength = glm::mix(1.0F, tuning.blastEdge, gap / tuning.blastRadius);
        if (seat == rock.owner) {
            rockJump(golem, hit.point, strength, tuning);
        } else {
            const glm::vec2 heading =
                direct ? flight : kiln::directionOr(flat(golem.position - hit.point), flight);
            knockBack(tick, seat, {rock.owner, heading, tuning.blastPush, tuning.blastLift, strength});
        }
    }
}

void shoveRivals(Tick& tick, int seat) {
    Golem& golem = tick.state.golems[seat];
    const glm::vec2 heading = headingOf(golem.yaw());
    for (int rival = 0; rival < tick.state.seats; ++rival) {
        const Golem& target = tick.state.golems[rival];
        const unsigned bit = 1U << rival;
        if (rival == seat || !target.alive || (golem.shovedSeats & bit) != 0 || !tick.bodies.inShove(rival) ||
            tick.bodies.world().castRay(golem.eye(), target.eye(), layer::ground)) {
            continue;
        }
        golem.shovedSeats |= bit;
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
        if (rock.owner != seat && tick.bodies.inShove(rock)) {
            tick.events.push_back({Event::Kind::Deflected, seat, rock.owner, rock.position, golem.aim()});
            rock.owner = seat;
            rock.velocity = golem.aim() * tick.tuning.rockSpeed;
        }
    });
}

} // namespace

void startAttacks(Tick& tick, int seat, const Command& command) {
    Golem& golem = tick.state.golems[seat];
    if (command.throwRock && golem.throwCooldown == 0 &&
        tick.state.rocks.add({golem.eye(), golem.aim() * tick.tuning.rockSpeed, seat})) {
        golem.throwCooldown = toTicks(tick.tuning.rockCooldown);
        tick.state.scores[seat].throws += 1;
        tick.events.push_back(
            {.kind = Event::Kind::Threw, .seat = seat, .position = golem.eye(), .direction = golem.aim()});
    }
    if (command.shove && golem.shoveCooldown == 0) {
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

void flyRocks(Tick& tick) {
    const float lavaLevel = tick.suddenDeath.lavaLevel(kiln::toSeconds(tick.state.clock));
    tick.state.rocks.forEach([&](kiln::Handle handle, Rock& rock) {
        rock.velocity.y -= tick.tuning.rockGravity * tickSeconds;
        const glm::vec3 next = rock.position + rock.velocity * tickSeconds;
        const auto targets =
            static_cast<kiln::physics3d::Layers>(layer::ground | (layer::golems & ~layer::golem(rock.owner)));
        std::optional<kiln::physics3d::Hit> hit =
            tick.bodies.world().castSphere(rock.position, next, rockRadius, targets);
        if (!hit && next.y < lavaLevel) {
            hit = {.point = raised(flat(next), lavaLevel), .normal = up, .layers = layer::lava};
        }
        rock.position = next;
        if (hit) {
            explode(tick, rock, *hit);
            tick.state.rocks.remove(handle);
        }
    });
}

} // namespace lava
