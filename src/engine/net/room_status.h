#pragma once

#include "engine/core/json.h"
#include "engine/net/room.h"

namespace kiln {

/// What every game's status says of its room; see docs/interface.md. `state` holds unless the room has
/// failed.
JsonObject describeRoom(const Room& room, std::string_view code, std::string_view state, int machines);

} // namespace kiln
