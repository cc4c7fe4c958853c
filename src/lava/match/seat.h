#pragma once

#include "engine/input/input.h"

#include <optional>
#include <string_view>

namespace lava {

enum class SeatKind { Keyboard, Gamepad, Bot };
inline constexpr std::array<std::string_view, 3> seatKindNames = {"keyboard", "gamepad", "bot"};

/// Who plays a golem.
struct Seat {
    SeatKind kind = SeatKind::Bot;
    /// None for a bot, or for a pad's seat that is waiting for a pad.
    std::optional<kiln::DeviceId> device;
    /// Then a pad has to ask for the seat with a press, so that a spare one on the table does not take it.
    bool lostItsPad = false;

    static Seat of(kiln::DeviceId device) {
        return {device.isKeyboard() ? SeatKind::Keyboard : SeatKind::Gamepad, device};
    }

    bool isPerson() const { return kind != SeatKind::Bot; }
    /// Touch plays in the keyboard's seat.
    std::string_view kindName(bool usingTouch) const {
        return usingTouch && device == kiln::keyboardDevice ? "touch" : seatKindNames[static_cast<int>(kind)];
    }
};

} // namespace lava
