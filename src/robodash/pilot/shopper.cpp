#include "robodash/pilot/shopper.h"

#include "engine/core/fixed_step.h"
#include "robodash/sim/shop.h"

namespace robodash {
namespace {

constexpr int shoppingPatience = kiln::toTicks(20);
// It rerolls only with enough left over to buy what may turn up.
constexpr int scrapAfterReroll = 40;

/// Something to walk to and buy.
struct Wish {
    float x = 0;
    std::optional<Service> service;
    /// The worn part that is to be replaced or upgraded, where there is a choice.
    std::optional<Slot> slot;
};

float worthOf(const Part& part) {
    return 2 * static_cast<float>(part.rarity) + part.power + part.speed;
}

// The left arm stays a gun.
Slot slotFor(const Build& build, Base base) {
    if (familyOf(base) != Family::Arm) {
        return familyOf(base) == Family::Legs ? Slot::Legs : Slot::Battery;
    }
    return isGun(base) && worthOf(build.arms[0]) < worthOf(build.arms[1]) ? Slot::LeftArm : Slot::RightArm;
}

std::optional<Wish> wishAtStands(const State& state) {
    const Build& build = state.player.robot.design.build;
    std::optional<Wish> wish;
    state.loot.forEach([&](kiln::Handle, const Loot& loot) {
        if (wish || loot.price == 0 || loot.price > state.tally.scrapHeld) {
            return;
        }
        if (!loot.part) {
            wish = state.player.wounds > 0 ? std::optional(Wish{loot.position.x}) : wish;
        } else if (const Slot slot = slotFor(build, loot.part->base);
                   worthOf(*loot.part) > worthOf(build.at(slot))) {
            wish = {loot.position.x, {}, slot <= Slot::RightArm ? std::optional(slot) : std::nullopt};
        }
    });
    return wish;
}

std::optional<Wish> chooseWish(const State& state) {
    const auto affords = [&state](Service service, Slot slot, int spare = 0) {
        const std::optional<int> price = priceOf(service, state, slot);
        return price && *price + spare <= state.tally.scrapHeld;
    };
    if (const std::optional<Wish> wish = wishAtStands(state)) {
        return wish;
    }
    if (affords(Service::Cell, {})) {
        return Wish{placeOf(Service::Cell).x, Service::Cell};
    }
    for (const Slot slot : {Slot::LeftArm, Slot::RightArm, Slot::Legs, Slot::Battery}) {
        if (affords(Service::Upgrade, slot)) {
            return Wish{placeOf(Service::Upgrade).x, Service::Upgrade, slot};
        }
    }
    if (affords(Service::Reroll, {}, scrapAfterReroll)) {
        return Wish{placeOf(Service::Reroll).x, Service::Reroll};
    }
    return std::nullopt;
}

Command walkAndBuy(const State& state, const Wish& wish) {
    constexpr float nearEnough = 0.9F;
    constexpr float brakingSeconds = 0.15F;
    const Player& player = state.player;
    const Runner& runner = player.robot.runner;
    const float ahead = wish.x - runner.position.x;
    Command command{.move = Command::quantize({ahead - runner.velocity.x * brakingSeconds, 0})};
    if (std::abs(ahead) > nearEnough || !runner.grounded()) {
        return command;
    }
    const Slot chosen = wish.service ? player.upgradeSlot : static_cast<Slot>(player.offerArm);
    if (wish.slot.value_or(chosen) == chosen) {
        command.swap = !player.swapHeld;
    } else if (!player.downHeld) {
        command.move = Command::quantize({0, -1});
    }
    return command;
}

} // namespace

std::optional<Command> Shopper::command(const Simulation& simulation) {
    const State& state = simulation.state();
    const int section = simulation.stage().section.number;
    ticksHere_ = std::exchange(section_, section) == section ? ticksHere_ + 1 : 0;
    const bool inShop = hasShop(section) && state.player.robot.runner.position.x < hall::machines.back() + 3;
    const std::optional<Wish> wish =
        inShop && ticksHere_ < shoppingPatience ? chooseWish(state) : std::nullopt;
    return wish ? std::optional(walkAndBuy(state, *wish)) : std::nullopt;
}

} // namespace robodash
