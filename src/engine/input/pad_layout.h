#pragma once

#include "engine/core/result.h"
#include "engine/platform/gamepads.h"

#include <string>

namespace kiln {

/// The buttons in the order of PadButton, then each stick's left, right, up and down.
inline constexpr int padControlCount = padButtonCount + 8;
inline constexpr int leftStickControls = padButtonCount;
inline constexpr int rightStickControls = padButtonCount + 4;

/// Where one control is among a device's raw buttons and axes.
struct PadSource {
    /// Each is its letter in a layout's text.
    enum class Kind : char {
        None = '.',
        Button = 'b',
        Plus = '+',
        Minus = '-',
        /// A whole axis, which rests at -1; or at 1, if inverted.
        Trigger = 't',
        InvertedTrigger = 'i',
        HatUp = 'u',
        HatRight = 'r',
        HatDown = 'd',
        HatLeft = 'l',
    };

    Kind kind = Kind::None;
    int index = 0;

    bool operator==(const PadSource&) const = default;
};

struct PadLayout {
    std::array<PadSource, padControlCount> sources;

    const PadSource& operator[](PadButton button) const { return sources[static_cast<int>(button)]; }

    /// One word for each control, such as `b0`, `-1` or `t5`; see docs/formats.md.
    static Result<PadLayout> parse(std::string_view text);
    std::string format() const;

    bool operator==(const PadLayout&) const = default;
};

inline constexpr auto padLayoutNames = std::to_array<std::string_view>({"standard",
                                                                        "xbox",
                                                                        "ps3",
                                                                        "ps3-linux",
                                                                        "ps4",
                                                                        "ps4-hat",
                                                                        "ps4-linux",
                                                                        "ps5-mac",
                                                                        "switch",
                                                                        "switch-linux",
                                                                        "8bitdo",
                                                                        "android",
                                                                        "xbox-bluetooth",
                                                                        "xbox-receiver",
                                                                        "xbox-firefox",
                                                                        "xbox-firefox-bluetooth",
                                                                        "xbox-360-mac",
                                                                        "xbox-one-mac",
                                                                        "stadia",
                                                                        "dragonrise",
                                                                        "twin",
                                                                        "snes",
                                                                        "buffalo",
                                                                        "plain"});

/// By its place in padLayoutNames.
const PadLayout& knownPadLayout(int index);
/// The likeliest of those, from the device's vendor, product and counts, and from its axes, which should be
/// at rest. One that fits none is "plain".
int detectPadLayout(const RawPad& pad);
/// A known layout, with its right stick and d-pad where this device has them. Likewise at rest.
PadLayout fitPadLayout(int index, const RawPad& pad);

/// Whose names its buttons go by.
enum class PadFamily { Xbox, PlayStation, Nintendo };
inline constexpr auto padFamilyNames = std::to_array<std::string_view>({"xbox", "playstation", "nintendo"});

PadFamily familyOf(const RawPad& pad);

/// Only a centred hat reads above 1.
constexpr bool isCentredHat(float axis) {
    return axis > 1.1F;
}
/// Eighths of a turn clockwise from up; nothing when a hat is centred or has not reported yet.
std::optional<int> hatDirection(float axis);

} // namespace kiln
