#pragma once

// What a junction's three machines offer, and at what price.

#include "robodash/sim/state.h"

namespace robodash {

inline constexpr std::array allServices = {Service::Reroll, Service::Upgrade, Service::Cell};
inline constexpr auto serviceNames = std::to_array<std::string_view>({"reroll", "upgrade", "cell"});

constexpr std::string_view nameOf(Service service) {
    return serviceNames[static_cast<int>(service)];
}
/// On the floor of the section's own hall.
constexpr glm::vec2 placeOf(Service service) {
    return {hall::machines[static_cast<int>(service)], 0};
}
constexpr bool hasShop(int section) {
    return section > 1;
}

/// A part that is still for sale, which a reroll replaces.
inline bool isWare(const Loot& loot) {
    return loot.part && loot.price > 0;
}

/// In scrap. Nothing if the machine has nothing left to do. An upgrade is of the part in `slot`.
std::optional<int> priceOf(Service service, const State& state, Slot slot);

/// One step rarer, and with one more modifier. It must not be prime.
Part upgraded(const Part& part);

} // namespace robodash
