#pragma once

#include <cstdint>

namespace kiln {

/// Physical keys, named for where they are on a US keyboard and numbered as USB numbers them.
/// The mouse buttons follow, so that an action can be bound to either.
enum class Key : std::uint16_t {
    // clang-format off
    None,
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
    Enter, Escape, Backspace, Tab, Space,
    Backquote = 53, Comma, Period, Slash,
    Insert = 73, Home, PageUp, Delete, End, PageDown,
    Right = 79, Left, Down, Up,
    KeypadDivide = 84,
    KeypadEnter = 88, Keypad1, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9, Keypad0,
    IsoBackslash = 100,
    LeftShift = 225, RightShift = 229,
    MouseLeft = 256, MouseMiddle, MouseRight,
    // clang-format on
};

inline constexpr int keyCount = static_cast<int>(Key::MouseRight) + 1;

} // namespace kiln
