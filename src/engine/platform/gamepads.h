#pragma once

#include "engine/core/math.h"

#include <array>
#include <span>
#include <string_view>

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

/// A device as it reports itself.
struct RawPad {
    static constexpr int maxButtons = 32;
    static constexpr int maxAxes = 16;

    /// Anything at all may be in it.
    std::string_view name;
    /// USB numbers, or zero where they are not told.
    int vendor = 0;
    int product = 0;
    /// The platform knows its layout, and has filled in the rest of the PadState.
    bool standard = true;
    int buttonCount = 0;
    int axisCount = 0;
    /// Zero beyond the counts.
    std::array<float, maxButtons> buttons{};
    std::array<float, maxAxes> axes{};
    /// Tells two pads of one model apart, as far as the platform can, and is likely to be the same when one
    /// is plugged in again.
    std::uint32_t port = 0;
};

struct PadState {
    /// Not negative, and the same for as long as the pad stays plugged in.
    int id = 0;
    /// From 0 to 1; the triggers take the values between.
    std::array<float, padButtonCount> buttons{};
    /// From -1 to 1, with x right and y down. PadMapper takes out the dead zone.
    glm::vec2 leftStick{};
    glm::vec2 rightStick{};
    bool hasRightStick = true;
    bool hasTriggers = true;
    RawPad raw{};
};

class Gamepads {
public:
    virtual ~Gamepads() = default;

    /// The pads that are plugged in now, at most `maxPads`. Valid until the next call.
    virtual std::span<const PadState> poll() = 0;
    /// `strength` is from 0 to 1. A pad that cannot rumble does nothing.
    virtual void rumble(int /*id*/, float /*strength*/, float /*seconds*/) {}
};

} // namespace kiln
