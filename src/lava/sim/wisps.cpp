// The fallen come back as wisps, which circle the arena and toss weak embers.

#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

// In metres: beyond the arena's edge, and above its highest ground.
constexpr float wispMargin = 1;
constexpr float wispHeight = 7;

glm::vec3 onCircle(const Arena& arena, glm::vec2 toward) {
    return raised(kiln::directionOr(toward, {0, 1}) * (arena.radius() + wispMargin),
                  arena.highestGround() + wispHeight);
}

void riseAsWisp(Tick& tick, int seat) {
    Golem& golem = tick.state.golems[seat];
    const glm::vec3 position = onCircle(tick.arena, flat(golem.position));
    golem = {
        .wisp = true, .position = position, .throwCooldown = kiln::toTicks(tick.tuning.emberCooldown / 2)};
    golem.face(yawOf(-flat(position)), kiln::exact::atan2(-wispHeight, glm::length(flat(position))));
    tick.events.push_back({.kind = Event::Kind::WispRose, .seat = seat, .position = position});
}

// Its view turns with it, so that drifting round keeps the fight in sight.
void drift(Tick& tick, Golem& wisp, const Command& command) {
    const glm::vec2 heading = headingOf(wisp.yaw());
    const glm::vec2 wish = rightOf(heading) * command.move().x + heading * command.move().y;
    const glm::vec3 next =
        onCircle(tick.arena, flat(wisp.position) + wish * (tick.tuning.runSpeed * kiln::tickSeconds));
    wisp.face(wisp.yaw() + yawOf(flat(next)) - yawOf(flat(wisp.position)), wisp.pitch());
    wisp.velocity = (next - wisp.position) / kiln::tickSeconds;
    wisp.position = next;
}

} // namespace

void haunt(Tick& tick, int seat, const Command& command) {
    Golem& golem = tick.state.golems[seat];
    if (!golem.wisp) {
        const bool due = ++golem.ticksFallen >= kiln::toTicks(tick.tuning.wispSeconds);
        if (due && tick.state.phase == Phase::Fight && !tick.variants.has(Variant::NoWisps)) {
            riseAsWisp(tick, seat);
        }
        return;
    }
    look(tick, seat, command);
    drift(tick, golem, command);
    golem.throwCooldown = std::max(0, golem.throwCooldown - 1);
    if (command.throwRock && tick.state.phase == Phase::Fight) {
        throwRock(tick, seat, RockKind::Ember, tick.tuning.emberCooldown);
    }
}

} // namespace lava
