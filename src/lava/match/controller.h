#pragma once

#include "engine/input/button_latch.h"
#include "engine/input/input.h"
#include "lava/sim/state.h"

namespace lava {

/// Turns a person's frames into ticks. However many of one there are to the other, no press is lost or
/// doubled and no mouse movement is dropped.
class Controller {
public:
    /// `stickRate` scales the pad's turning; see aimAssistRate.
    void read(const kiln::Input& input, kiln::DeviceId device, float seconds, float stickRate);
    Command takeCommand();

    /// Radians to the left and up that are not in a command yet.
    glm::vec2 pendingLook() const { return look_; }
    /// Forgets what is pending, and ignores the buttons that are down until they have been let go,
    /// so that the click which closes a menu throws no rock.
    void reset();

private:
    void readKeyboard(const kiln::Input& input);
    void readPad(const kiln::Pad& pad, float seconds, float stickRate);

    glm::vec2 move_{};
    glm::vec2 look_{};
    bool jump_ = false;
    kiln::ButtonLatch throw_;
    kiln::ButtonLatch shove_;
};

/// Below 1 while the crosshair is near a rival, which makes a stick easier to stop on one.
float aimAssistRate(const State& state, int seat);

} // namespace lava
