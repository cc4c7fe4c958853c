#pragma once

#include "engine/app/preferences.h"
#include "engine/input/input.h"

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
/// Beyond the engine's.
std::vector<kiln::Setting> ownSettings();

} // namespace lava
