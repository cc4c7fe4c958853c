#pragma once

#include "engine/core/math.h"

#include <array>
#include <span>

namespace kiln {

/// In the order of the web's standard layout.
enum class PadButton {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
};

inline constexpr int padButtonCount = 16;
inline constexpr int maxPads = 8;

struct PadState {
    /// Not negative, and the same for as long as the pad stays plugged in.
    int id = 0;
    /// From 0 to 1; the triggers take the values between.
    std::array<float, padButtonCount> buttons{};
    /// From -1 to 1, with x right and y down. No dead zone has been applied.
    glm::vec2 leftStick{};
    glm::vec2 rightStick{};
};

class Gamepads {
public:
    virtual ~Gamepads() = default;

    /// The pads that are plugged in now, at most `maxPads`. Valid until the next call.
    virtual std::span<const PadState> poll() = 0;
};

} // namespace kiln
