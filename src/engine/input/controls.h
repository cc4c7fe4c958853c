#pragma once

#include "engine/input/touch_controls.h"

namespace kiln {

/// What each device is asking for, through the player's bindings. Touch counts as the keyboard.
class Controls {
public:
    Controls(const Input& input, const Bindings& bindings, const TouchControls& touch, Gamepads& gamepads)
        : input_(input), bindings_(bindings), touch_(touch), gamepads_(gamepads) {}

    /// An action is its place in the game's list: an enumerator, or a number.
    template <class Id>
    bool held(DeviceId device, Id action) const {
        return test(device, static_cast<int>(action), false);
    }
    /// Went down in this frame, even if it is up again already.
    template <class Id>
    bool pressed(DeviceId device, Id action) const {
        return test(device, static_cast<int>(action), true);
    }
    /// -1, 0 or 1. A tap that was over within the frame still counts.
    template <class Id>
    float axis(DeviceId device, Id negative, Id positive) const {
        const auto depth = [&](Id action) {
            return held(device, action) || pressed(device, action) ? 1.0F : 0.0F;
        };
        return depth(positive) - depth(negative);
    }

    const Input& input() const { return input_; }
    const TouchControls& touch() const { return touch_; }

    /// While two play at the keyboard, the first one's spare keys give way to the second's.
    void shareKeyboard(bool shared) { shared_ = shared; }
    void allowRumble(bool allowed) { rumbles_ = allowed; }
    /// `strength` is from 0 to 1. Anything but a pad that can rumble ignores it.
    void rumble(DeviceId device, float strength, float seconds) const;

private:
    bool test(DeviceId device, int action, bool edge) const;
    bool isLent(Key key) const;

    const Input& input_;
    const Bindings& bindings_;
    const TouchControls& touch_;
    Gamepads& gamepads_;
    bool shared_ = false;
    bool rumbles_ = true;
};

} // namespace kiln
