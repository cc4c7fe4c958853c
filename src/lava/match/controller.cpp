#include "lava/match/controller.h"

namespace lava {
namespace {

using kiln::Key;
using kiln::PadButton;

constexpr float radiansPerMouseCount = 0.0023F;
constexpr float deadZone = 0.2F;
// At full tilt, to the side and up.
constexpr glm::vec2 stickRadiansPerSecond(kiln::radians(240), kiln::radians(150));

} // namespace

void Controller::read(const kiln::Input& input, kiln::DeviceId device, float seconds, float stickRate) {
    if (device.isKeyboard()) {
        readKeyboard(input);
    } else if (const kiln::Pad* pad = input.findPad(device)) {
        readPad(*pad, seconds, stickRate);
    }
}

Command Controller::takeCommand() {
    Command command{.jump = std::exchange(jump_, false), .throwRock = throw_.take(), .shove = shove_.take()};
    command.setMove(move_);
    command.setLook(look_);
    look_ -= command.look();
    return command;
}

void Controller::reset() {
    *this = {};
}

void Controller::readKeyboard(const kiln::Input& input) {
    move_ = input.directionKeys() * glm::vec2(1, -1);
    look_ -= input.mouseMotion() * radiansPerMouseCount;
    jump_ = jump_ || input.pressed(Key::Space);
    throw_.update(input.held(Key::MouseLeft), input.pressed(Key::MouseLeft));
    shove_.update(input.held(Key::MouseRight), input.pressed(Key::MouseRight));
}

void Controller::readPad(const kiln::Pad& pad, float seconds, float stickRate) {
    move_ = (kiln::removeDeadZone(pad.leftStick(), deadZone) + pad.directionPad()) * glm::vec2(1, -1);
    // Squared, for fine aim near the middle.
    const glm::vec2 stick = kiln::removeDeadZone(pad.rightStick(), deadZone);
    look_ -= stick * glm::length(stick) * stickRadiansPerSecond * (stickRate * seconds);
    jump_ = jump_ || pad.pressed(PadButton::South) || pad.pressed(PadButton::LeftShoulder);
    throw_.update(pad.held(PadButton::RightTrigger), pad.pressed(PadButton::RightTrigger));
    shove_.update(pad.held(PadButton::LeftTrigger), pad.pressed(PadButton::LeftTrigger));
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
        if (state.canHit(seat, other) && ahead > 0) {
            rate = std::min(
                rate, glm::mix(slowest, 1.0F,
                               kiln::progress(glm::distance(line, self.aim() * ahead), onRival, offRival)));
        }
    }
    return rate;
}

} // namespace lava
