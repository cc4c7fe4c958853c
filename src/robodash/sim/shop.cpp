#include "robodash/sim/shop.h"

namespace robodash {
namespace {

/// What the first costs, and how much more each one after it.
struct RisingPrice {
    int first;
    int rise;

    int after(int bought) const { return first + rise * bought; }
};

constexpr RisingPrice rerollPrice{15, 10};
constexpr RisingPrice cellPrice{90, 60};
// By the rarity that the part has now.
constexpr auto upgradePrices = std::to_array<RisingPrice>({{40, 10}, {70, 10}, {110, 10}});
constexpr int mostCellsBought = 3;

} // namespace

std::optional<int> priceOf(Service service, const State& state, Slot slot) {
    if (service == Service::Reroll) {
        bool stocked = false;
        state.loot.forEach([&](kiln::Handle, const Loot& loot) { stocked = stocked || isWare(loot); });
        return stocked ? std::optional(rerollPrice.after(state.rerolls)) : std::nullopt;
    }
    if (service == Service::Cell) {
        const int bought = state.purchases.cells;
        return bought < mostCellsBought ? std::optional(cellPrice.after(bought)) : std::nullopt;
    }
    const Rarity rarity = state.player.robot.design.build.at(slot).rarity;
    if (rarity == Rarity::Prime) {
        return std::nullopt;
    }
    return upgradePrices[static_cast<int>(rarity)].after(state.purchases.upgrades);
}

Part upgraded(const Part& part) {
    // Half of what a part that is found has over the rarity below: the modifier is what is paid for.
    constexpr float rise = 0.11F;
    Part better = part;
    better.rarity = static_cast<Rarity>(static_cast<int>(part.rarity) + 1);
    better.power = std::min(part.power + rise, 1.0F);
    better.speed = std::min(part.speed + rise, 1.0F);
    // By the model number, so that two parts of one kind grow up differently.
    const std::span<const Modifier> choices = modifiersFor(part.base);
    for (std::size_t step = 0; step < choices.size() && better.modifiers == part.modifiers; ++step) {
        better.modifiers.add(choices[(part.model + step) % choices.size()]);
    }
    return better;
}

} // namespace robodash
