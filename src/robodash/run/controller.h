#pragma once

#include "engine/input/button_latch.h"
#include "engine/input/input.h"
#include "robodash/sim/simulation.h"

namespace robodash {

/// Turns the keyboard, the mouse and every pad into the one player's commands.
class Controller {
public:
    enum class Device { Keys, Mouse, Pad };

    /// Once a frame, on every screen. `pointer` is where the mouse points, in the section.
    void read(const kiln::Input& input, glm::vec2 pointer);
    /// Once a tick.
    Command takeCommand(const Simulation& simulation);
    /// Forgets the buttons that are down, which were meant for a menu.
    void reset() { buttons_ = {}; }

    /// The one last used, which the prompts follow. With Mouse, the pointer aims.
    Device device() const { return device_; }
    /// The pad that was being played with has just been unplugged.
    bool lostPad() const { return lostPad_; }

private:
    enum Action { Jump, Dash, Swap, LeftArm, RightArm, ActionCount };

    void followDevice(const kiln::Input& input);
    glm::vec2 aim(const Simulation& simulation, int arm) const;

    std::array<kiln::ButtonLatch, ActionCount> buttons_;
    Device device_ = Device::Keys;
    kiln::DeviceId pad_;
    bool lostPad_ = false;
    glm::vec2 move_{};
    glm::vec2 stickAim_{};
    glm::vec2 pointer_{};
};

} // namespace robodash
