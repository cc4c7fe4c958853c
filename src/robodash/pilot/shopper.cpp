#include "robodash/pilot/shopper.h"

#include "engine/core/fixed_step.h"
#include "robodash/sim/shop.h"

namespace robodash {
namespace {

constexpr int shoppingPatience = kiln::toTicks(20);
// It rerolls only with enough left over to buy what may turn up.
constexpr int scrapAfterReroll = 60;

/// Something to walk to and buy.
struct Errand {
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

std::optional<Errand> errandAtStands(const State& state) {
    const Build& build = state.player.robot.design.build;
    std::optional<Errand> errand;
    state.loot.forEach([&](kiln::Handle, const Loot& loot) {
        if (errand || loot.price == 0 || loot.price > state.tally.scrapHeld) {
            return;
        }
        if (!loot.part) {
            errand = state.player.wounds > 0 ? std::optional(Errand{loot.position.x}) : errand;
        } else if (const Slot slot = slotFor(build, loot.part->base);
                   worthOf(*loot.part) > worthOf(build.at(slot))) {
            errand = {loot.position.x, {}, slot <= Slot::RightArm ? std::optional(slot) : std::nullopt};
        }
    });
    return errand;
}

std::optional<Errand> chooseErrand(const State& state) {
    const auto affords = [&state](Service service, Slot slot, int spare = 0) {
        const std::optional<int> price = priceOf(service, state, slot);
        return price && *price + spare <= state.tally.scrapHeld;
    };
    if (const std::optional<Errand> errand = errandAtStands(state)) {
        return errand;
    }
    if (affords(Service::Cell, {})) {
        return Errand{placeOf(Service::Cell).x, Service::Cell};
    }
    for (const Slot slot : {Slot::LeftArm, Slot::RightArm, Slot::Legs, Slot::Battery}) {
        if (affords(Service::Upgrade, slot)) {
            return Errand{placeOf(Service::Upgrade).x, Service::Upgrade, slot};
        }
    }
    if (affords(Service::Reroll, {}, scrapAfterReroll)) {
        return Errand{placeOf(Service::Reroll).x, Service::Reroll};
    }
    return std::nullopt;
}

Command runErrand(const State& state, const Errand& errand) {
    constexpr float nearEnough = 0.9F;
    constexpr float brakingSeconds = 0.15F;
    const Player& player = state.player;
    const Runner& runner = player.robot.runner;
    const float ahead = errand.x - runner.position.x;
    Command command{.move = Command::quantize({ahead - runner.velocity.x * brakingSeconds, 0})};
    if (std::abs(ahead) > nearEnough || !runner.grounded()) {
        return command;
    }
    const Slot chosen = errand.service ? player.upgradeSlot : static_cast<Slot>(player.offerArm);
    if (errand.slot.value_or(chosen) == chosen) {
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
    const std::optional<Errand> errand =
        inShop && ticksHere_ < shoppingPatience ? chooseErrand(state) : std::nullopt;
    return errand ? std::optional(runErrand(state, *errand)) : std::nullopt;
}

} // namespace robodash
