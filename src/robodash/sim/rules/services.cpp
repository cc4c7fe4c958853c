// Standing at a junction's machines, and buying from them.

#include "robodash/sim/rules/rules.h"
#include "robodash/sim/shop.h"

namespace robodash {
namespace {

std::optional<Service> serviceAt(const Tick& tick) {
    constexpr glm::vec2 reach{1.2F, 1.6F};
    const Player& player = tick.state.player;
    for (const Service service : allServices) {
        const glm::vec2 offset = glm::abs(placeOf(service) - player.robot.runner.position);
        if (hasShop(tick.stage.section.number) && player.alive() && offset.x <= reach.x &&
            offset.y < reach.y) {
            return service;
        }
    }
    return std::nullopt;
}

// The next one that can still be upgraded, or else the same.
Slot nextToUpgrade(const Build& build, Slot slot) {
    for (int step = 1; step < slotCount; ++step) {
        const auto next = static_cast<Slot>((static_cast<int>(slot) + step) % slotCount);
        if (build.at(next).rarity < Rarity::Prime) {
            return next;
        }
    }
    return slot;
}

void restock(const Tick& tick) {
    State& state = tick.state;
    state.rerolls += 1;
    state.loot.forEach([&](kiln::Handle, Loot& loot) {
        if (!isWare(loot)) {
            return;
        }
        const Base before = loot.part->base;
        while (loot.part->base == before) {
            loot = rollWare(state.random, familyOf(before), tick.stage.section.number, loot.position);
        }
        tick.emit({Event::Kind::Swapped, loot.position + glm::vec2(0, 1.35F)});
    });
}

void upgradeWornPart(const Tick& tick) {
    Player& player = tick.state.player;
    Part& part = player.robot.design.build.at(player.upgradeSlot);
    part = upgraded(part);
    player.robot.gait = gaitOf(player.robot.design, tick.tuning);
    tick.state.purchases.upgrades += 1;
    tick.emit({Event::Kind::Swapped, player.robot.center()});
}

void fitCell(const Tick& tick) {
    tick.state.player.extraCells += 1;
    tick.state.purchases.cells += 1;
    tick.emit({Event::Kind::Repaired, tick.state.player.robot.center()});
}

} // namespace

bool visitMachines(const Tick& tick, bool swapPressed, bool downPressed) {
    State& state = tick.state;
    Player& player = state.player;
    player.service = serviceAt(tick);
    const Build& build = player.robot.design.build;
    if (build.at(player.upgradeSlot).rarity == Rarity::Prime ||
        (player.service == Service::Upgrade && downPressed)) {
        player.upgradeSlot = nextToUpgrade(build, player.upgradeSlot);
    }
    if (!player.service || !swapPressed) {
        return player.service.has_value();
    }
    const Service service = *player.service;
    const std::optional<int> price = priceOf(service, state, player.upgradeSlot);
    if (!price || *price > state.tally.scrapHeld) {
        tick.emit({Event::Kind::Refused, placeOf(service)});
        return true;
    }
    state.tally.scrapHeld -= *price;
    tick.emit({.kind = Event::Kind::Bought, .position = placeOf(service), .service = service});
    service == Service::Reroll    ? restock(tick)
    : service == Service::Upgrade ? upgradeWornPart(tick)
                                  : fitCell(tick);
    return true;
}

} // namespace robodash
