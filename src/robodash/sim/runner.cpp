#include "robodash/sim/runner.h"

#include "engine/core/fixed_step.h"
#include "robodash/sim/slider.h"

namespace robodash {
namespace {

using kiln::tickSeconds;

// Speed beyond the legs' own fades this gently while the robot runs with it, in m/s².
constexpr float overspeedDrag = 22;
// Of the dash's speed: what a jump out of it keeps.
constexpr float dashJumpShare = 0.72F;
constexpr float hoverThrust = 90;
constexpr float flightAcceleration = 30;
// A robot keeps to ground that falls away by this much in a tick.
constexpr float snapDistance = 0.35F;
constexpr float pushingSpeed = 4.5F;
// A tap of down ignores one-way platforms for long enough to fall clear of one.
constexpr int ticksToDrop = 9;

/// One tick of one robot, from its orders to where it ends up.
class Mover {
public:
    Mover(Runner& runner, const Gait& gait, const Command& command, const physics::World& world,
          const Tuning& tuning)
        : runner_(runner), gait_(gait), command_(runner.stunTicks > 0 ? Command{} : command), world_(world),
          tuning_(tuning), steer_(command_.movement().x) {}

    Stride move() {
        countDown();
        if (gait_.flies) {
            fly();
            return stride_;
        }
        startDash();
        startJump();
        if (!runner_.dashing()) {
            steer();
            fall();
        }
        travel();
        return stride_;
    }

private:
    void countDown() {
        if (runner_.dashTicks == 1) {
            runner_.velocity.x = static_cast<float>(runner_.facing) * gait_.runSpeed;
        }
        for (int* ticks : {&runner_.graceTicks, &runner_.bufferTicks, &runner_.dashTicks,
                           &runner_.dashCooldownTicks, &runner_.stunTicks, &runner_.dropTicks}) {
            *ticks = std::max(0, *ticks - 1);
        }
        if (runner_.grounded() || runner_.wall != 0) {
            runner_.graceTicks = 1 + kiln::toTicks(tuning_.jumpGrace);
            runner_.airJumpsUsed = 0;
            runner_.hoverTicksUsed = 0;
            runner_.dashesUsed = runner_.dashCooldownTicks == 0 ? 0 : runner_.dashesUsed;
        }
        if (steer_ != 0 && !runner_.dashing()) {
            runner_.facing = steer_ < 0 ? -1 : 1;
        }
    }

    void startDash() {
        if (!command_.dash || runner_.dashHeld || runner_.dashing() || runner_.dashesUsed >= gait_.dashes) {
            return;
        }
        runner_.velocity = {static_cast<float>(runner_.facing) * tuning_.dashSpeed, 0};
        runner_.dashTicks = kiln::toTicks(tuning_.dashSeconds);
        runner_.dashCooldownTicks = gait_.dashCooldownTicks;
        runner_.dashesUsed += 1;
        runner_.jumping = false;
        runner_.hovering = false;
        stride_.dashed = true;
    }

    void startJump() {
        const bool pressed = command_.jump && !runner_.jumpHeld;
        if (pressed) {
            runner_.bufferTicks = 1 + kiln::toTicks(tuning_.jumpBuffer);
        }
        if (runner_.bufferTicks > 0 && runner_.graceTicks > 0) {
            leap(gait_.jumpHeight);
            stride_.jumped = true;
        } else if (pressed && runner_.airJumpsUsed < gait_.airJumps && !aboutToLand()) {
            leap(tuning_.airJumpHeight);
            runner_.airJumpsUsed += 1;
            stride_.airJumped = true;
        }
    }

    // A press just before landing was meant for a full jump from the ground.
    bool aboutToLand() const {
        const glm::vec2 drop(0, std::min(0.0F, runner_.velocity.y) * tuning_.jumpBuffer * 0.8F);
        return world_.castRay(runner_.position, runner_.position + drop, layer::solid | layer::oneWay)
            .has_value();
    }

    void leap(float height) {
        if (runner_.dashing()) {
            runner_.velocity.x *= dashJumpShare;
        }
        runner_.velocity.y = std::sqrt(2 * gait_.gravity * height);
        runner_.jumping = true;
        runner_.floor.reset();
        runner_.graceTicks = 0;
        runner_.bufferTicks = 0;
        runner_.dashTicks = 0;
    }

    void steer() {
        const float wanted = steer_ * gait_.runSpeed;
        const float speed = runner_.velocity.x;
        const bool withIt = wanted * speed > 0 || speed == 0;
        const float rate = runner_.stunTicks > 0 || (withIt && std::abs(speed) > gait_.runSpeed)
                               ? overspeedDrag
                           : withIt ? gait_.acceleration
                                    : gait_.braking;
        const float change = rate * (runner_.grounded() ? 1 : tuning_.airControl) * tickSeconds;
        runner_.velocity.x += std::clamp(wanted - speed, -change, change);
    }

    void fall() {
        float& speed = runner_.velocity.y;
        runner_.jumping = runner_.jumping && speed > 0;
        runner_.hovering =
            command_.jump && speed <= 0 && !runner_.grounded() && runner_.hoverTicksUsed < gait_.hoverTicks;
        if (runner_.hovering) {
            runner_.hoverTicksUsed += 1;
            speed = std::min(0.0F, speed + hoverThrust * tickSeconds);
            return;
        }
        const float weight = runner_.jumping && !command_.jump                      ? tuning_.releaseGravity
                             : command_.jump && std::abs(speed) < tuning_.apexSpeed ? 0.5F
                                                                                    : 1;
        speed = std::max(speed - gait_.gravity * weight * tickSeconds, -gait_.fallSpeed);
    }

    void travel() {
        // A dash goes through props, so none can ever close the way.
        Slider slider(world_, runner_.position, gait_.size, runner_.dashing() ? layer::ground : layer::solid);
        const auto floor = runner_.floor ? world_.motion(*runner_.floor) : std::nullopt;
        stride_.bump = slider.across((runner_.velocity.x + (floor ? floor->velocity.x : 0)) * tickSeconds);
        runner_.wall = 0;
        if (stride_.bump) {
            meetWall(*stride_.bump);
        }
        if (runner_.velocity.y > 0) {
            runner_.floor.reset();
            runner_.velocity.y = slider.up(runner_.velocity.y * tickSeconds) ? runner_.velocity.y : 0;
        } else {
            descend(slider);
        }
    }

    void meetWall(const physics::Hit& hit) {
        const bool isProp = hit.tag != 0;
        runner_.velocity.x = isProp ? std::clamp(runner_.velocity.x, -pushingSpeed, pushingSpeed) : 0;
        const bool overhangs = hit.impact.normal.y < -0.2F;
        if (gait_.climbSpeed > 0 && !isProp && !overhangs && steer_ * hit.impact.normal.x < 0) {
            runner_.wall = runner_.facing;
            runner_.velocity.y = std::max(runner_.velocity.y, gait_.climbSpeed);
        }
    }

    void descend(Slider& slider) {
        const bool wasGrounded = runner_.grounded();
        const float drop = -runner_.velocity.y * tickSeconds;
        runner_.dropTicks = wasGrounded && command_.down() ? ticksToDrop : runner_.dropTicks;
        runner_.floor =
            slider.down(drop, wasGrounded ? snapDistance : 0, !command_.down() && runner_.dropTicks == 0);
        if (runner_.grounded()) {
            stride_.landingSpeed = wasGrounded ? 0 : -runner_.velocity.y;
            runner_.velocity.y = 0;
        }
    }

    void fly() {
        runner_.velocity = kiln::moveToward(runner_.velocity, command_.movement() * gait_.runSpeed,
                                            flightAcceleration * tickSeconds);
        Slider slider(world_, runner_.position, gait_.size, layer::ground);
        stride_.bump = slider.across(runner_.velocity.x * tickSeconds);
        const float rise = runner_.velocity.y * tickSeconds;
        if (rise > 0) {
            slider.up(rise);
        } else {
            slider.down(-rise, 0, false);
        }
    }

    Runner& runner_;
    const Gait& gait_;
    Command command_;
    const physics::World& world_;
    const Tuning& tuning_;
    float steer_;
    Stride stride_;
};

} // namespace

void Runner::knock(glm::vec2 newVelocity, int stun) {
    velocity = newVelocity;
    stunTicks = std::max(stunTicks, stun);
    dashTicks = 0;
    graceTicks = 0;
    jumping = false;
    floor.reset();
}

Stride run(Runner& runner, const Gait& gait, const Command& command, const physics::World& world,
           const Tuning& tuning) {
    const Stride stride = Mover(runner, gait, command, world, tuning).move();
    // Even while it is stunned, so that a button held throughout is not a new press afterwards.
    runner.jumpHeld = command.jump;
    runner.dashHeld = command.dash;
    return stride;
}

} // namespace robodash
