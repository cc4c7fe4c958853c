#pragma once

// How pads leave their seats and come back to them during a match.

#include "lava/match/seat.h"

namespace lava {

/// Once a frame. Frees the seats of pads that are gone, and gives each free pad that asks the waiting seat
/// that is likeliest to be its own. Returns true if a press has done that, or has changed two pads' seats.
bool seatPads(std::span<Seat> seats, const kiln::Input& input);

/// With this, a pad that has come back to the wrong golem moves on to the next.
inline constexpr kiln::PadButton changeSeatButton = kiln::PadButton::North;
/// Some pad has come back, and there is another seat that might be its own.
bool mayChangeSeats(std::span<const Seat> seats);

} // namespace lava
