#include "robodash/gen/furnisher.h"

namespace robodash {
namespace {

int markedUp(int price, int section) {
    return price * (100 + 6 * std::min(section - 2, 25)) / 100;
}

} // namespace

Loot rollWare(kiln::Random& random, Family family, int section, glm::vec2 position) {
    constexpr std::array pricesByRarity = {20, 35, 55, 80};
    const Base base = rollBase(random, family);
    const Rarity rarity = std::max(Rarity::Fine, rollRarity(random, section + 4));
    return {rollPart(random, base, rarity), position,
            markedUp(pricesByRarity[static_cast<int>(rarity)], section)};
}

void Furnisher::shop() {
    constexpr int kitPrice = 20;
    section_.loot.push_back({.position = {hall::stands[0], 0}, .price = markedUp(kitPrice, section_.number)});
    for (const Family family : {Family::Legs, Family::Arm, Family::Battery}) {
        const glm::vec2 stand(hall::stands[1 + static_cast<int>(family)], 0);
        section_.loot.push_back(rollWare(random_, family, section_.number, stand));
    }
}

} // namespace robodash
