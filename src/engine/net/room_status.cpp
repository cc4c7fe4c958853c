#include "engine/net/room_status.h"

#include <cmath>

namespace kiln {

JsonObject describeRoom(const Room& room, std::string_view code, std::string_view state, int machines) {
    const std::optional<RoomFailure> failure = room.failure();
    std::vector<float> pings;
    for (int slot = 0; slot < maxMachines; ++slot) {
        if (room.has(slot) && slot != room.ownSlot()) {
            pings.push_back(std::round(static_cast<float>(room.roundTrip(slot)) * 1000));
        }
    }
    return JsonObject()
        .text("state", failure ? "failed" : state)
        .text("code", code)
        .text("error", failure ? roomFailureNames[static_cast<int>(*failure)] : "")
        .integer("machines", failure ? 0 : machines)
        .flag("leads", room.leads())
        .flag("locked", room.roster().locked)
        .numbers("pings", pings);
}

} // namespace kiln
