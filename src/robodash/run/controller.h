#pragma once

#include "engine/input/button_latch.h"
#include "engine/input/controls.h"
#include "robodash/sim/simulation.h"

namespace robodash {

/// In the order of `actions`.
enum class Act { Jump, Dash, Swap, LeftArm, RightArm, Left, Right, Down };

std::vector<kiln::Action> actions();

/// Turns the keyboard, the mouse, touch and every pad into the one player's commands.
class Controller {
public:
    enum class Device { Keys, Mouse, Pad, Touch };

    /// Once a frame, on every screen. `pointer` is where the mouse points, in the section.
    void read(const kiln::Controls& controls, glm::vec2 pointer);
    /// Once a tick.
    Command takeCommand(const Simulation& simulation);
    /// Forgets the buttons that are down, which were meant for a menu.
    void reset() { buttons_ = {}; }

    /// The one last used, which the prompts follow. With Mouse, the pointer aims.
    Device device() const { return device_; }
    /// The device, as the status names it.
    std::string_view seatKind() const {
        return device_ == Device::Pad ? "gamepad" : device_ == Device::Touch ? "touch" : "keyboard";
    }
    /// The same, as the engine knows it.
    kiln::DeviceId deviceId() const { return device_ == Device::Pad ? pad_ : kiln::keyboardDevice; }
    /// The pad that was being played with has just been unplugged.
    bool lostPad() const { return lostPad_; }

private:
    void followDevice(const kiln::Controls& controls);
    bool take(Act act) { return buttons_[static_cast<int>(act)].take(); }
    glm::vec2 aim(const Simulation& simulation, int arm) const;

    std::array<kiln::ButtonLatch, static_cast<int>(Act::Left)> buttons_;
    Device device_ = Device::Keys;
    kiln::DeviceId pad_;
    bool lostPad_ = false;
    glm::vec2 move_{};
    glm::vec2 stickAim_{};
    glm::vec2 pointer_{};
};

} // namespace robodash
