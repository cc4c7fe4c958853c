#include "robodash/view/actors/machines.h"

#include "robodash/sim/shop.h"

namespace robodash {

void drawMachines(kiln::SpriteBatch& batch, const Art& art, const Moment& moment) {
    constexpr float screenHeight = 1.95F;
    const Player& player = moment.now.player;
    for (const Service service : allServices) {
        const bool open = priceOf(service, moment.now, player.upgradeSlot).has_value();
        const float bob = player.service == service ? 0.08F * std::sin(moment.seconds * 6) : 0;
        batch.add({art.workshop->frame("machine"), placeOf(service)});
        batch.add({.frame = art.workshop->frame(Name("icon.service.", nameOf(service))),
                   .position = placeOf(service) + glm::vec2(0, screenHeight),
                   .scale = glm::vec2((0.9F + bob) * moment.arrival),
                   .color = open ? ink::white : ink::slate});
    }
}

} // namespace robodash
