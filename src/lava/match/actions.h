#pragma once

#include "engine/input/input.h"
#include "engine/settings/preferences.h"

namespace lava {

/// In the order of `actions`. The second seven are for a second player at the keyboard, who turns with keys.
enum class Act {
    // clang-format off
    Forward, Back, Left, Right, Jump, Throw, Shove,
    SecondForward, SecondBack, SecondLeft, SecondRight, SecondJump, SecondThrow, SecondShove,
    // clang-format on
};

/// One of the first seven, as this device's player does it.
constexpr Act actFor(kiln::DeviceId device, Act act) {
    const bool second = device == kiln::secondKeyboardDevice;
    return static_cast<Act>(static_cast<int>(act) + (second ? static_cast<int>(Act::SecondForward) : 0));
}

std::vector<kiln::Action> actions();
namespace preference {

using enum kiln::Preference::Page;

inline constexpr kiln::Preference sensitivity{.name = "sensitivity",
                                              .page = Player,
                                              .range = {20, 300, 10},
                                              .format = "settings.percent",
                                              .initial = 100};
inline constexpr kiln::Toggle invert({.name = "invert", .page = Player});
inline constexpr kiln::Toggle aimAssist({.name = "aim assist", .page = Player, .initial = 1});
inline constexpr kiln::Preference fieldOfView{.name = "field of view",
                                              .page = Picture,
                                              .range = {76, 120, 4},
                                              .format = "settings.degrees",
                                              .initial = 96};
inline constexpr kiln::Toggle bob({.name = "bob", .page = Picture, .initial = 1, .moves = true});

} // namespace preference

std::vector<kiln::Preference> ownPreferences();

} // namespace lava
