#include "lava/match/controller.h"

namespace lava {
namespace {

constexpr float radiansPerMouseCount = 0.0023F;
// For a finger that is dragged across the shorter side of the screen.
constexpr float radiansPerSwipe = 3;
constexpr float touchDeadZone = 0.2F;
// At full tilt, to the side and up.
constexpr glm::vec2 stickRadiansPerSecond(kiln::radians(240), kiln::radians(150));

} // namespace

void Controller::read(const kiln::Controls& controls, kiln::DeviceId device, float seconds,
                      const Aiming& aiming) {
    const auto act = [device](Act which) { return actFor(device, which); };
    const glm::vec2 keys(controls.axis(device, act(Act::Left), act(Act::Right)),
                         controls.axis(device, act(Act::Forward), act(Act::Back)));
    // Both have y down.
    glm::vec2 move = keys;
    glm::vec2 turn(0);
    if (const kiln::Pad* pad = controls.input().findPad(device)) {
        move = pad->leftStick() + pad->directionPad();
        // Squared, for fine aim near the middle.
        const glm::vec2 stick = pad->rightStick();
        turn = stick * glm::length(stick) * stickRadiansPerSecond * (aiming.rate * seconds);
        if (!pad->hasRightStick()) {
            turnByKeys(std::clamp(std::exchange(move.x, 0.0F), -1.0F, 1.0F), seconds, aiming);
        }
    } else if (device == kiln::keyboardDevice) {
        const kiln::TouchControls& touch = controls.touch();
        move += touch.stick() ? kiln::removeDeadZone(touch.stick()->tilt, touchDeadZone) : glm::vec2(0);
        turn = controls.input().mouseMotion() * radiansPerMouseCount +
               touch.drag() * (radiansPerSwipe * aiming.rate);
    } else if (device == kiln::secondKeyboardDevice) {
        move.x = 0;
        turnByKeys(keys.x, seconds, aiming);
    }
    move_ = move * glm::vec2(1, -1);
    look_ -= turn * glm::vec2(1, aiming.inverted ? -1 : 1) * aiming.sensitivity;
    jumpPressed_ = jumpPressed_ || controls.pressed(device, act(Act::Jump));
    jumpHeld_ = controls.held(device, act(Act::Jump));
    throw_.update(controls.held(device, act(Act::Throw)), controls.pressed(device, act(Act::Throw)));
    shove_.update(controls.held(device, act(Act::Shove)), controls.pressed(device, act(Act::Shove)));
}

// A tap turns a little and a hold gathers speed. The pull never fights a key.
void Controller::turnByKeys(float way, float seconds, const Aiming& aiming) {
    secondsTurning_ = way != 0 ? secondsTurning_ + seconds : 0;
    const float speed =
        stickRadiansPerSecond.x * glm::mix(0.35F, 1.0F, kiln::progress(secondsTurning_, 0, 0.3F));
    look_ += (aiming.pull - look_) * glm::vec2(way == 0 ? 1 : 0, 1) * (1 - std::exp(-8 * seconds));
    look_.x -= way * speed * aiming.sensitivity * aiming.rate * seconds;
}

Command Controller::takeCommand(const Command& last) {
    // A second press waits for one tick with the button up, so that the simulation sees it go down.
    const bool jump = last.jump ? jumpHeld_ && !jumpPressed_ : std::exchange(jumpPressed_, false);
    Command command{.jump = jump, .throwRock = throw_.take(), .shove = shove_.take()};
    command.setMove(move_);
    command.turnFrom(last, look_);
    look_ -= glm::vec2(command.turnSince(last)) * radiansPerAngleUnit;
    return command;
}

void Controller::reset() {
    *this = {};
}

float aimAssistRate(const State& state, int seat) {
    constexpr float slowest = 0.45F;
    // In metres from the line of sight: fully slowed within the first, and not at all beyond the second.
    constexpr float onRival = 1.2F;
    constexpr float offRival = 3;
    const Golem& self = state.golems[seat];
    float rate = 1;
    for (int other = 0; other < state.seats; ++other) {
        const glm::vec3 line = state.golems[other].center() - self.eye();
        const float ahead = glm::dot(line, self.aim());
        if (state.isRival(seat, other) && ahead > 0) {
            rate = std::min(
                rate, glm::mix(slowest, 1.0F,
                               kiln::progress(glm::distance(line, self.aim() * ahead), onRival, offRival)));
        }
    }
    return rate;
}

glm::vec2 aimAssistPull(const State& state, const Tuning& tuning, int seat) {
    const Golem& self = state.golems[seat];
    glm::vec2 pull(0, -self.pitch());
    float nearest = kiln::radians(22);
    for (int other = 0; other < state.seats; ++other) {
        const glm::vec3 line = state.golems[other].center() - self.eye();
        const float turn = kiln::wrapAngle(yawOf(flat(line)) - self.yaw());
        if (state.isRival(seat, other) && std::abs(turn) < nearest) {
            const float flight = glm::length(line) / tuning.rockSpeed;
            const float rise = line.y + tuning.rockGravity * flight * flight / 2;
            pull = {turn, std::atan2(rise, glm::length(flat(line))) - self.pitch()};
            nearest = std::abs(turn);
        }
    }
    return pull;
}

} // namespace lava
