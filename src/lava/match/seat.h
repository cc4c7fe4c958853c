#pragma once

#include "engine/input/input.h"
#include "lava/match/outfit.h"

#include <optional>
#include <string_view>

namespace lava {

/// A seat is vacant when its player has left the lobby and no bot is wanted, so that the rest keep theirs.
/// A remote one is played from another machine.
enum class SeatKind { Keyboard, Gamepad, Bot, Vacant, Remote };
inline constexpr std::array<std::string_view, 5> seatKindNames = {"keyboard", "gamepad", "bot", "empty",
                                                                  "remote"};
/// A remote seat's.
inline constexpr int noProfile = -1;

/// What a pad can be known by when it is plugged in again.
struct PadIdentity {
    std::uint64_t model = 0;
    std::uint32_t port = 0;

    static PadIdentity of(const kiln::RawPad& pad);
};

/// The owner of a golem.
struct Seat {
    enum class Absence {
        None,
        /// Play waits until a pad asks for the seat with a press, which a spare one on the table never does.
        Lost,
        /// Likewise, but a bot plays meanwhile.
        StandIn,
        /// A pad has taken it while play waited, and may yet find that it has the wrong golem.
        Returned,
    };

    SeatKind kind = SeatKind::Bot;
    /// None for a bot, or for a pad's seat that is waiting for a pad.
    std::optional<kiln::DeviceId> device;
    /// Whose preferences a person plays with, among those of this machine.
    int profile = 0;
    /// Of the pad that it has, or had last.
    PadIdentity pad{};
    Absence absence = Absence::None;
    Outfit outfit{};

    static Seat of(kiln::DeviceId device, int profile) {
        return {device.isKeyboard() ? SeatKind::Keyboard : SeatKind::Gamepad, device, profile};
    }

    /// At this machine.
    bool isPerson() const { return kind == SeatKind::Keyboard || kind == SeatKind::Gamepad; }
    bool isVacant() const { return kind == SeatKind::Vacant; }
    bool playedByBot() const { return kind == SeatKind::Bot || absence == Absence::StandIn; }
    bool lostItsPad() const { return absence == Absence::Lost || absence == Absence::StandIn; }
    /// Touch plays in the keyboard's seat.
    std::string_view kindName(bool usingTouch) const {
        return usingTouch && device == kiln::keyboardDevice
                   ? "touch"
                   : seatKindNames[static_cast<int>(playedByBot() ? SeatKind::Bot : kind)];
    }
};

} // namespace lava
