#pragma once

#include "engine/input/button_latch.h"
#include "engine/input/controls.h"
#include "lava/match/actions.h"
#include "lava/sim/state.h"
#include "lava/sim/tuning.h"

namespace lava {

/// How one person's turning is scaled and helped in one frame.
struct Aiming {
    float sensitivity = 1;
    bool inverted = false;
    /// For all but the mouse; see aimAssistRate.
    float rate = 1;
    /// For whoever has neither a mouse nor a right stick; see aimAssistPull.
    glm::vec2 pull{};
};

/// Turns a person's frames into ticks. However many of one there are to the other, no press is lost or
/// doubled and no mouse movement is dropped.
class Controller {
public:
    void read(const kiln::Controls& controls, kiln::DeviceId device, float seconds, const Aiming& aiming);
    /// `last` is the seat's command of the tick before, whoever gave it.
    Command takeCommand(const Command& last);

    /// Radians to the left and up that are not in a command yet.
    glm::vec2 pendingLook() const { return look_; }
    /// Forgets what is pending, and ignores the buttons that are down until they have been let go,
    /// so that the click which closes a menu throws no rock.
    void reset();

private:
    void turnByKeys(float way, float seconds, const Aiming& aiming);

    glm::vec2 move_{};
    glm::vec2 look_{};
    float secondsTurning_ = 0;
    /// A press that is not in a command yet, and whether the last one is still held.
    bool jumpPressed_ = false;
    bool jumpHeld_ = false;
    kiln::ButtonLatch throw_;
    kiln::ButtonLatch shove_;
};

/// Below 1 while the crosshair is near a rival, which makes a stick easier to stop on one.
float aimAssistRate(const State& state, int seat);
/// The radians to the left and up to where a rock would hit the rival nearest the crosshair. With none near
/// it, they only level the view.
glm::vec2 aimAssistPull(const State& state, const Tuning& tuning, int seat);

} // namespace lava
