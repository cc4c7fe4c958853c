#include "robodash/run/controller.h"

#include "robodash/pilot/lock_on.h"

namespace robodash {
namespace {

using kiln::Key;
using kiln::PadButton;

constexpr float touchDeadZone = 0.25F;
// Cosines: facing locks on within 65 degrees, and a stick within 14.
constexpr float facingLock = 0.42F;
constexpr float stickLock = 0.97F;

/// How plainly a pad is the one being played with: a press outdoes a tilt, which may only be a worn stick.
int claimOf(const kiln::Pad& pad, kiln::DeviceId current) {
    for (int button = 0; button < kiln::padButtonCount; ++button) {
        if (pad.pressed(static_cast<PadButton>(button))) {
            return 3;
        }
    }
    const bool tilted = std::max(glm::length(pad.leftStick()), glm::length(pad.rightStick())) > 0.35F;
    return !tilted ? 0 : pad.device() == current ? 2 : 1;
}

} // namespace

std::vector<kiln::Action> actions() {
    return {
        {"jump", {Key::Space, Key::W, Key::Up}, {PadButton::South}, glm::vec2(13, 13)},
        {"dash", {Key::L, Key::Q}, {PadButton::East, PadButton::RightShoulder}, glm::vec2(35, 11)},
        {"swap", {Key::E}, {PadButton::North}, glm::vec2(11, 57)},
        {"left_arm", {Key::J, Key::MouseLeft}, {PadButton::LeftTrigger, PadButton::West}, glm::vec2(32, 32)},
        {"right_arm", {Key::K, Key::MouseRight}, {PadButton::RightTrigger}, glm::vec2(11, 35)},
        {"left", {Key::A, Key::Left}},
        {"right", {Key::D, Key::Right}},
        {"down", {Key::S, Key::Down}}};
}

void Controller::read(const kiln::Controls& controls, glm::vec2 pointer) {
    constexpr kiln::DeviceId keys = kiln::keyboardDevice;
    followDevice(controls);
    pointer_ = pointer;
    // Full speed comes before full tilt, so that a stick held a little off the level still gives it.
    constexpr float gain = 1.4F;
    move_ = {controls.axis(keys, Act::Left, Act::Right),
             controls.held(keys, Act::Down) || controls.pressed(keys, Act::Down)};
    move_ += controls.touch().stick()
                 ? kiln::removeDeadZone(controls.touch().stick()->tilt, touchDeadZone) * gain
                 : glm::vec2(0);
    stickAim_ = {};
    if (const kiln::Pad* pad = controls.input().findPad(pad_)) {
        move_ += pad->leftStick() * gain + pad->directionPad();
        stickAim_ = pad->rightStick() * glm::vec2(1, -1);
    }
    move_.y = -move_.y;
    for (int action = 0; action < std::ssize(buttons_); ++action) {
        buttons_[action].update(controls.held(keys, action) || controls.held(pad_, action),
                                controls.pressed(keys, action) || controls.pressed(pad_, action));
    }
}

void Controller::followDevice(const kiln::Controls& controls) {
    const kiln::Input& input = controls.input();
    const auto pressed = [&controls](Act act) { return controls.pressed(kiln::keyboardDevice, act); };
    lostPad_ = device_ == Device::Pad && input.findPad(pad_) == nullptr;
    const kiln::MenuInput& menu = input.menuInputs().front();
    const bool steered =
        menu.step != glm::ivec2(0) || menu.confirm || menu.back || pressed(Act::Left) || pressed(Act::Right);
    if (!input.touches().empty() || (input.usingTouch() && device_ == Device::Keys)) {
        device_ = Device::Touch;
    } else if (input.pressed(Key::MouseLeft) || input.pressed(Key::MouseRight)) {
        device_ = Device::Mouse;
    } else if (lostPad_ || (device_ == Device::Touch && !input.usingTouch()) || pressed(Act::LeftArm) ||
               pressed(Act::RightArm) || (steered && device_ != Device::Mouse)) {
        device_ = Device::Keys;
    }
    const auto claim = [this](const kiln::Pad& pad) { return claimOf(pad, pad_); };
    if (const auto pad = std::ranges::max_element(input.pads(), {}, claim);
        pad != input.pads().end() && claim(*pad) > 0) {
        device_ = Device::Pad;
        pad_ = pad->device();
    }
}

Command Controller::takeCommand(const Simulation& simulation) {
    Command command{.move = Command::quantize(move_),
                    .jump = take(Act::Jump),
                    .dash = take(Act::Dash),
                    .swap = take(Act::Swap),
                    .arms = {take(Act::LeftArm), take(Act::RightArm)}};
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
