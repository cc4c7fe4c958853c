#pragma once

#include "engine/input/bindings.h"
#include "engine/input/input.h"
#include "engine/ui/texts.h"

namespace kiln {

/// What is written on the player's own keys and buttons. Words, and the names of small marks, are in the
/// player's language.
class Prompts {
public:
    Prompts(const Texts& texts, const Window& window, const Input& input, const Bindings& bindings)
        : texts_(texts), window_(window), input_(input), bindings_(bindings) {}

    std::string_view key(Key key) const;
    /// For the keyboard, or a pad that is gone, as it is on the pad that was plugged in last.
    std::string_view button(DeviceId device, PadButton button) const;
    /// The `nth` key or button of an action; empty if it has no more.
    template <class Id>
    std::string_view action(DeviceId device, Id action, std::size_t nth = 0) const {
        const Action& bound = bindings_.actions()[static_cast<int>(action)];
        if (nth >= (device.isKeyboard() ? bound.keys.size() : bound.buttons.size())) {
            return "";
        }
        return device.isKeyboard() ? key(bound.keys[nth]) : button(device, bound.buttons[nth]);
    }

    /// The keyboard's layout may have changed, or a browser may have told more of it.
    void forgetLabels() { std::ranges::for_each(labels_, &std::string::clear); }

private:
    const Texts& texts_;
    const Window& window_;
    const Input& input_;
    const Bindings& bindings_;
    mutable std::array<std::string, keyCount> labels_;
};

} // namespace kiln
