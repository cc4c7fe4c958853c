#include "robodash/gen/builder.h"

namespace robodash {

void Builder::addRock(const Span& top, float thickness) {
    const int slices = 2 + static_cast<int>(top.width / 2.5F);
    Mass rock;
    for (int slice = 0; slice <= slices; ++slice) {
        const float share = static_cast<float>(slice) / static_cast<float>(slices);
        const float bulge = 4 * share * (1 - share) * random.between(0.5F, 1);
        rock.columns.push_back({top.at(share).x, top.left.y, top.left.y - glm::mix(0.8F, thickness, bulge)});
    }
    section.masses.push_back(std::move(rock));
}

void Builder::addScrapArc(glm::vec2 from, glm::vec2 to, float lift, int count) {
    constexpr float chestHeight = 0.8F;
    for (int piece = 0; piece < count; ++piece) {
        const float share = (static_cast<float>(piece) + 0.5F) / static_cast<float>(count);
        section.scrap.push_back(glm::mix(from, to, share) +
                                glm::vec2(0, chestHeight + lift * 4 * share * (1 - share)));
    }
}

void Builder::addPart(glm::vec2 position, Rarity least) {
    const Family family = random.pick(std::array{Family::Legs, Family::Arm, Family::Arm, Family::Battery});
    const Base base = rollBase(random, family);
    const Rarity rarity = std::max(least, rollRarity(random, section.number));
    section.loot.push_back({rollPart(random, base, rarity), position});
}

} // namespace robodash
