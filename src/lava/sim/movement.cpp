#include "engine/core/fixed_step.h"
#include "lava/sim/rules.h"

namespace lava {
namespace {

using kiln::tickSeconds;
using kiln::toTicks;

// In metres. The rays start inside the golem, so they still find ground that the feet have sunk into.
constexpr float rayStart = 1;
// A walking golem follows ground that falls away by this much, in place of skipping down slopes.
constexpr float stickDistance = 0.35F;
// A golem stands while any of these is over ground, so its middle can be a little past the edge.
constexpr std::array<glm::vec2, 5> rayOffsets = {{{0, 0}, {0.5F, 0}, {-0.5F, 0}, {0, 0.5F}, {0, -0.5F}}};
// The cosine of the steepest slope that can be stood on.
constexpr float flattestWall = 0.6F;

std::optional<kiln::physics3d::Hit> findGround(const Tick& tick, const Golem& golem) {
    if (!golem.grounded() && golem.velocity.y > 0) {
        return std::nullopt;
    }
    const float reach = golem.grounded() ? stickDistance : 0;
    for (const glm::vec2 offset : rayOffsets) {
        const glm::vec3 foot = golem.position + raised(offset, 0);
        const auto hit = tick.bodies.world().castRay(foot + up * rayStart, foot - up * reach, layer::ground);
        if (hit && hit->normal.y > flattestWall) {
            return hit;
        }
    }
    return std::nullopt;
}

void hoverOrFall(Tick& tick, int seat) {
    Golem& golem = tick.state.golems[seat];
    const auto ground = findGround(tick, golem);
    if (ground && !golem.grounded()) {
        tick.events.push_back({.kind = Event::Kind::Landed,
                               .seat = seat,
                               .position = ground->point,
                               .speed = -golem.velocity.y});
    }
    golem.ground = ground ? ground->tag : noPiece;
    if (!ground) {
        golem.velocity.y -= tick.tuning.gravity * tickSeconds;
        return;
    }
    const float sag = ground->point.y - golem.position.y;
    golem.velocity.y +=
        (sag * tick.tuning.hoverStiffness - golem.velocity.y * tick.tuning.hoverDamping) * tickSeconds;
    golem.carrier = golem.ground;
    golem.ledgeGrace = toTicks(tick.tuning.jumpGrace) + 1;
    golem.hasAirJump = true;
    golem.rockJumpRest = std::max(0, golem.rockJumpRest - 1);
    golem.rockJumps = golem.rockJumpRest > 0 ? golem.rockJumps : 0;
    if (std::exchange(golem.jumpingBack, false)) {
        tick.state.scores[seat].recoveries += 1;
        tick.events.push_back({.kind = Event::Kind::Recovered, .seat = seat, .position = golem.position});
    }
}

void steer(Golem& golem, glm::vec2 wantedVelocity, float change) {
    golem.velocity = raised(kiln::moveToward(flat(golem.velocity), wantedVelocity, change), golem.velocity.y);
}

void run(Golem& golem, glm::vec2 wish, const Ground& ground, const Tuning& tuning) {
    const glm::vec2 downhill = golem.grounded() ? flat(ground[golem.ground].rotation * up) : glm::vec2(0);
    const float grip = tuning.grip() * tickSeconds;
    if (golem.stagger > 0) {
        // No friction, and a hit must not be cancellable by holding the stick against it.
        golem.velocity += raised(wish * (grip * tuning.staggerControl), 0);
    } else {
        steer(golem, wish * (tuning.runSpeed / std::sqrt(golem.size)) + downhill * tuning.slideSpeed,
              golem.grounded() ? grip : grip * tuning.airControl);
    }
}

void leap(Golem& golem, float height, const Tuning& tuning) {
    // Less half a tick of gravity, which makes whole ticks reach the height that the formula promises.
    golem.velocity.y = std::sqrt(2 * tuning.gravity * height) - tuning.gravity * tickSeconds / 2;
    golem.ground = noPiece;
    golem.ledgeGrace = 0;
    golem.jumpBuffer = 0;
}

// Spending the air jump on a press that came a moment before landing would rob the player of a full jump.
bool aboutToLand(const Tick& tick, const Golem& golem) {
    const glm::vec3 soon = golem.position + golem.velocity * kiln::toSeconds(golem.jumpBuffer - 2);
    return golem.velocity.y < 0 && golem.jumpBuffer > 2 &&
           tick.bodies.world().castRay(golem.position, soon, layer::ground);
}

void jump(Tick& tick, int seat, glm::vec2 wish) {
    Golem& golem = tick.state.golems[seat];
    if (golem.jumpBuffer == 0 || golem.stagger > 0) {
        return;
    }
    if (golem.ledgeGrace > 0) {
        leap(golem, tick.tuning.jumpHeight, tick.tuning);
        tick.events.push_back({.kind = Event::Kind::Jumped, .seat = seat, .position = golem.position});
    } else if (golem.hasAirJump && !aboutToLand(tick, golem)) {
        golem.hasAirJump = false;
        golem.jumpingBack = golem.blame > 0 && tick.ground.pieceAt(flat(golem.position)) == noPiece;
        leap(golem, tick.tuning.airJumpHeight, tick.tuning);
        if (wish != glm::vec2(0)) {
            steer(golem, wish * tick.tuning.runSpeed, tick.tuning.airJumpSteer);
        }
        tick.events.push_back({.kind = Event::Kind::AirJumped, .seat = seat, .position = golem.position});
    }
}

void countDown(Golem& golem) {
    for (int* ticks : {&golem.ledgeGrace, &golem.jumpBuffer, &golem.stagger, &golem.throwCooldown,
                       &golem.shoveCooldown, &golem.shoving, &golem.protection}) {
        *ticks = std::max(0, *ticks - 1);
    }
    if (golem.grounded() && golem.stagger == 0 && golem.blame > 0 && --golem.blame == 0) {
        golem.attacker = noSeat;
    }
}

} // namespace

void look(Tick& tick, int seat, const Command& command) {
    Golem& golem = tick.state.golems[seat];
    const glm::ivec2 turn = command.turnSince(tick.state.commands[seat]);
    constexpr auto steepest = static_cast<int>(steepestPitch / radiansPerAngleUnit);
    golem.yawUnits = static_cast<std::int16_t>(golem.yawUnits + turn.x);
    golem.pitchUnits = static_cast<std::int16_t>(std::clamp(golem.pitchUnits + turn.y, -steepest, steepest));
}

void move(Tick& tick, int seat, const Command& command) {
    Golem& golem = tick.state.golems[seat];
    countDown(golem);
    if (command.jump && !tick.state.commands[seat].jump) {
        golem.jumpBuffer = toTicks(tick.tuning.jumpBuffer) + 1;
    }
    const glm::vec2 heading = headingOf(golem.yaw());
    const glm::vec2 wish = rightOf(heading) * command.move().x + heading * command.move().y;

    hoverOrFall(tick, seat);
    if (golem.dashing == 0 && golem.slamming == 0) {
        run(golem, wish, tick.ground, tick.tuning);
        jump(tick, seat, wish);
    }
}

} // namespace lava
