#include "robodash/run/controller.h"

#include "robodash/pilot/lock_on.h"

namespace robodash {
namespace {

using kiln::Key;
using kiln::PadButton;

constexpr float deadZone = 0.25F;
// Cosines: facing locks on within 65 degrees, and a stick within 14.
constexpr float facingLock = 0.42F;
constexpr float stickLock = 0.97F;

struct Binding {
    std::array<Key, 3> keys;
    std::array<PadButton, 2> buttons;
};

// In the order of Controller::Action.
constexpr auto bindings = std::to_array<Binding>({
    {{Key::Space, Key::W, Key::Up}, {PadButton::South, PadButton::South}},
    {{Key::L, Key::Q}, {PadButton::East, PadButton::RightShoulder}},
    {{Key::E}, {PadButton::North, PadButton::North}},
    {{Key::J, Key::MouseLeft}, {PadButton::LeftTrigger, PadButton::West}},
    {{Key::K, Key::MouseRight}, {PadButton::RightTrigger, PadButton::RightTrigger}},
});

bool isTouched(const kiln::Pad& pad) {
    bool touched = glm::length(pad.leftStick()) > 0.5F || glm::length(pad.rightStick()) > 0.5F;
    for (int button = 0; button < kiln::padButtonCount; ++button) {
        touched = touched || pad.pressed(static_cast<PadButton>(button));
    }
    return touched;
}

} // namespace

void Controller::read(const kiln::Input& input, glm::vec2 pointer) {
    followDevice(input);
    const kiln::Pad* pad = input.findPad(pad_);
    pointer_ = pointer;
    move_ = input.directionKeys();
    stickAim_ = {};
    if (pad != nullptr) {
        // Full speed comes before full tilt, so that a stick held a little off the level still gives it.
        move_ += kiln::removeDeadZone(pad->leftStick(), deadZone) * 1.4F + pad->directionPad();
        stickAim_ = kiln::removeDeadZone(pad->rightStick(), deadZone) * glm::vec2(1, -1);
    }
    move_.y = -move_.y;
    for (int action = 0; action < ActionCount; ++action) {
        bool held = false;
        bool pressed = false;
        for (const Key key : bindings[action].keys) {
            held = held || input.held(key);
            pressed = pressed || input.pressed(key);
        }
        for (const PadButton button : bindings[action].buttons) {
            held = held || (pad != nullptr && pad->held(button));
            pressed = pressed || (pad != nullptr && pad->pressed(button));
        }
        buttons_[action].update(held, pressed);
    }
}

void Controller::followDevice(const kiln::Input& input) {
    const auto any = [&input](std::initializer_list<Key> keys) {
        return std::ranges::any_of(keys, [&input](Key key) { return input.pressed(key); });
    };
    lostPad_ = device_ == Device::Pad && input.findPad(pad_) == nullptr;
    const bool steered = input.directionKeys() != glm::vec2(0) || any({Key::Space, Key::Enter, Key::Escape});
    if (any({Key::MouseLeft, Key::MouseRight})) {
        device_ = Device::Mouse;
    } else if (lostPad_ || any({Key::J, Key::K}) || (steered && device_ == Device::Pad)) {
        device_ = Device::Keys;
    }
    if (const auto pad = std::ranges::find_if(input.pads(), isTouched); pad != input.pads().end()) {
        device_ = Device::Pad;
        pad_ = pad->device();
    }
}

Command Controller::takeCommand(const Simulation& simulation) {
    Command command{.move = Command::quantize(move_),
                    .jump = buttons_[Jump].take(),
                    .dash = buttons_[Dash].take(),
                    .swap = buttons_[Swap].take(),
                    .arms = {buttons_[LeftArm].take(), buttons_[RightArm].take()}};
    command.aim = Command::quantize(aim(simulation, command.arms[1] && !command.arms[0] ? 1 : 0));
    return command;
}

glm::vec2 Controller::aim(const Simulation& simulation, int arm) const {
    const Robot& robot = simulation.state().player.robot;
    if (device_ == Device::Mouse) {
        return robot.weapon(arm).aimAt(pointer_ - robot.shoulder());
    }
    const bool byStick = stickAim_ != glm::vec2(0);
    const float facing =
        move_.x != 0 ? std::copysign(1.0F, move_.x) : static_cast<float>(robot.runner.facing);
    const glm::vec2 direction = byStick ? glm::normalize(stickAim_) : glm::vec2(facing, 0);
    if (const Robot* enemy = lockOn(simulation, direction, byStick ? stickLock : facingLock)) {
        return aimAtEnemy(robot, arm, *enemy);
    }
    // Only a grenade minds how far away the point is.
    return robot.weapon(arm).aimAt(direction * 7.0F);
}

} // namespace robodash
