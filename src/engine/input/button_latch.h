#pragma once

#include <utility>

namespace kiln {

/// Carries a button from frames to ticks, so that a tap between two ticks is not lost. A button that is
/// already down when the latch is made counts only once it has been let go and pressed again.
class ButtonLatch {
public:
    /// Once a frame.
    void update(bool isHeld, bool wasPressed) {
        held_ = isHeld && (held_ || wasPressed);
        pressed_ = pressed_ || wasPressed;
    }

    /// Once a tick: whether it was down at any time since the last.
    bool take() { return std::exchange(pressed_, false) || held_; }

private:
    bool held_ = false;
    bool pressed_ = false;
};

} // namespace kiln
