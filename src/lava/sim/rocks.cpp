#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

using kiln::tickSeconds;

void rockJump(Golem& golem, glm::vec3 blast, float strength, const Tuning& tuning) {
    // Without a limit, a golem could bounce out of everyone's reach for the rest of the round.
    constexpr int mostInARow = 2;
    golem.rockJumpRest = kiln::toTicks(tuning.rockJumpRest);
    if (golem.stagger > 0 || golem.rockJumps == mostInARow) {
        return;
    }
    golem.rockJumps += 1;
    const glm::vec2 away = flat(kiln::directionOr(golem.center() - blast, up));
    golem.velocity += raised(away * (tuning.rockJumpPush * strength), 0);
    golem.launch(tuning.rockJumpLift * strength);
}

// To the golem's surface, as if it reached down to its feet.
float gapTo(const Golem& golem, glm::vec3 point) {
    const float radius = golemRadius * golem.size;
    const float height = std::clamp(point.y, golem.position.y + radius,
                                    std::max(golem.top().y - radius, golem.position.y + radius));
    return std::max(0.0F, glm::distance(raised(flat(golem.position), height), point) - radius);
}

kiln::physics3d::Layers targetsOf(const State& state, const Rock& rock) {
    kiln::physics3d::Layers targets = layer::ground;
    for (int seat = 0; seat < state.seats; ++seat) {
        if (!state.allied(rock.owner, seat)) {
            targets |= layer::golem(seat);
        }
    }
    return targets;
}

void explode(Tick& tick, const Rock& rock, const kiln::physics3d::Hit& hit) {
    const Tuning& tuning = tick.tuning;
    const float share = rock.kind == RockKind::Ember   ? tuning.emberStrength
                        : rock.kind == RockKind::Shard ? 0.85F
                                                       : 1;
    const float radius = tuning.blastRadius * share;
    tick.events.push_back({.kind = Event::Kind::Blast,
                           .seat = rock.owner,
                           .position = hit.point,
                           .direction = hit.normal,
                           .radius = radius});
    const glm::vec2 flight = kiln::directionOr(flat(rock.velocity), {0, 1});
    // Hitting a rival or a tree at arm's length must not launch the thrower.
    const bool thrownDown = rock.velocity.y < -0.5F * glm::length(flat(rock.velocity));
    for (int seat = 0; seat < tick.state.seats; ++seat) {
        Golem& golem = tick.state.golems[seat];
        const bool direct = (hit.layers & layer::golem(seat)) != 0;
        const float gap = direct ? 0 : gapTo(golem, hit.point);
        if (!golem.alive || gap > radius) {
            continue;
        }
        const float strength = glm::mix(1.0F, tuning.blastEdge, gap / radius) * share;
        if (seat == rock.owner && rock.kind != RockKind::Shard && thrownDown) {
            rockJump(golem, hit.point, strength, tuning);
        } else if (tick.state.canHit(rock.owner, seat)) {
            const glm::vec2 heading =
                direct ? flight : kiln::directionOr(flat(golem.position - hit.point), flight);
            knockBack(tick, seat, {rock.owner, heading, tuning.blastPush, tuning.blastLift, strength});
            Score& score = tick.state.scores[rock.owner];
            (rock.kind == RockKind::Ember ? score.hauntings : score.rockHits) += 1;
        }
    }
}

// They carry on the way the cluster was going, and so land on whoever it has just thrown.
void scatterShards(Tick& tick, const Rock& cluster, const kiln::physics3d::Hit& hit) {
    constexpr int shards = 5;
    const glm::vec2 flight = kiln::directionOr(flat(cluster.velocity), {0, 1});
    for (int shard = 0; shard < shards; ++shard) {
        const glm::vec2 outward = turned(flight, kiln::tau * static_cast<float>(shard) / shards);
        const float rise = tick.tuning.rockGravity * (0.36F + 0.04F * static_cast<float>(shard));
        tick.state.rocks.add({hit.point + hit.normal * (2 * rockRadius) + up * rockRadius,
                              raised(outward * 4.5F + flight * 3.0F, rise), cluster.owner, RockKind::Shard});
    }
}

} // namespace

void throwRock(Tick& tick, int seat, RockKind kind, float cooldown) {
    Golem& golem = tick.state.golems[seat];
    if (golem.throwCooldown > 0 ||
        !tick.state.rocks.add({golem.eye(), golem.aim() * tick.tuning.rockSpeed, seat, kind})) {
        return;
    }
    golem.throwCooldown = kiln::toTicks(cooldown);
    golem.charges -= kind == RockKind::Cluster ? 1 : 0;
    tick.state.scores[seat].throws += 1;
    tick.events.push_back(
        {.kind = Event::Kind::Threw, .seat = seat, .position = golem.eye(), .direction = golem.aim()});
}

void flyRocks(Tick& tick) {
    const float lavaLevel = tick.ground.lavaLevel();
    tick.state.rocks.forEach([&](kiln::Handle handle, Rock& rock) {
        rock.velocity.y -= tick.tuning.rockGravity * tickSeconds;
        const glm::vec3 next = rock.position + rock.velocity * tickSeconds;
        std::optional<kiln::physics3d::Hit> hit =
            tick.bodies.world().castSphere(rock.position, next, rockRadius, targetsOf(tick.state, rock));
        if (!hit && next.y < lavaLevel) {
            hit = {.point = raised(flat(next), lavaLevel), .normal = up, .layers = layer::lava};
        }
        rock.position = next;
        if (hit) {
            explode(tick, rock, *hit);
            if (rock.kind == RockKind::Cluster && hit->layers != layer::lava) {
                scatterShards(tick, rock, *hit);
            }
            tick.state.rocks.remove(handle);
        }
    });
}

} // namespace lava
