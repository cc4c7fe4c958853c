#include "engine/input/bindings.h"

namespace kiln {

bool isBindable(Key key) {
    const auto within = [key](Key first, Key last) { return key >= first && key <= last; };
    const bool usable = within(Key::A, Key::Slash) || within(Key::Insert, Key::Up) ||
                        within(Key::KeypadDivide, Key::IsoBackslash) || key == Key::LeftShift ||
                        key == Key::RightShift || within(Key::MouseLeft, Key::MouseRight);
    return usable && key != Key::Escape && key != Key::P && key != Key::Tab && key != Key::Backquote;
}

bool isBindable(PadButton button) {
    return button != PadButton::Start && button < PadButton::Up;
}

} // namespace kiln
