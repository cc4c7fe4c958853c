// What a zone builds: its traps, shrines and lair, and the roofs over its own stretches.

#include "robodash/gen/furnisher.h"

namespace robodash {

// The traps of one gauntlet keep a rhythm.
void Furnisher::gauntlet() {
    const int stagger = random_.pick(std::array{Trap::period / 3, Trap::period / 2, 3 * Trap::period / 4});
    int lead = random_.below(Trap::period);
    for (const Foothold& foothold : inner()) {
        const Trap& trap = section_.traps.emplace_back(Trap{section_.zone(), foothold.at(0.5F), lead});
        lead = (lead + stagger) % Trap::period;
        if (trap.zone == Zone::Scrapfields || trap.zone == Zone::Shrines) {
            for (const float side : {-1.0F, 1.0F}) {
                section_.struts.push_back(trap.base + glm::vec2(side * 1.2F, trap.height() + 0.2F));
            }
        }
        builder_.addScrapArc(foothold.at(0.3F), foothold.at(0.7F), trap.zone == Zone::Farms ? 2.2F : 0, 3);
    }
    post(Post::Kind::Air, footholds_.back().to + glm::vec2(0, 4));
}

void Furnisher::shrine() {
    section_.shrine = footholds_[3].at(0.5F);
}

// A girder on each side and a higher one between them, from which any robot clears any guardian.
void Furnisher::lair() {
    constexpr std::array minions = {Behaviour::Hop, Behaviour::Swarm, Behaviour::Swarm, Behaviour::Patrol,
                                    Behaviour::Fly};
    const Span floor{footholds_[1].from, Lair::width};
    // They are as frail as those of the first zone.
    section_.lair = {floor, rollEnemy(random_, minions[indexOf(section_.zone())], 1)};
    section_.girders.push_back({floor.left + glm::vec2(2.5F, 2.3F), 4});
    section_.girders.push_back({floor.left + glm::vec2(9.5F, 4.5F), 5});
    section_.girders.push_back({floor.left + glm::vec2(17.5F, 2.3F), 4});
}

// A loft under a pitched roof, with something put by in it.
void Furnisher::barn() {
    const Foothold& floor = footholds_[3];
    const auto rafter = [&floor](float share, float height) {
        return Column{floor.at(share).x, floor.from.y + height + 1.1F, floor.from.y + height};
    };
    section_.masses.push_back(
        {{rafter(0.05F, 6), rafter(0.25F, 8.2F), rafter(0.5F, 9.2F), rafter(0.75F, 8.2F), rafter(0.95F, 6)}});
    for (const float share : {0.09F, 0.91F}) {
        section_.struts.push_back(floor.at(share) + glm::vec2(0, 6.4F));
    }
    const Span loft{floor.at(0.38F) + glm::vec2(0, 4.4F), 9};
    section_.girders.push_back({floor.at(0.18F) + glm::vec2(0, highestStep), 3});
    section_.girders.push_back(loft);
    prop(PropKind::Chest, loft.at(0.85F));
    stack(PropKind::Crate, floor.at(0.55F), 2, crateSide);
    prop(PropKind::Barrel, floor.at(0.65F));
    post(Post::Kind::Perch, loft.at(0.5F), true);
    post(Post::Kind::Open, floor.at(0.75F), true);
    post(Post::Kind::Open, floor.at(0.35F));
}

void Furnisher::ziggurat() {
    const Foothold& top = footholds_[footholds_.size() / 2];
    builder_.addScrapArc(footholds_[1].at(0.5F) + glm::vec2(0, 1), top.from + glm::vec2(0, 1), 0.5F, 5);
    prop(PropKind::Boulder, top.at(0.88F));
    post(Post::Kind::Perch, top.at(0.5F), true);
    post(Post::Kind::Air, top.from + glm::vec2(0, 4));
    post(Post::Kind::Open, footholds_.back().at(0.6F));
}

// A flat roof to run along, over columns that topple.
void Furnisher::cloister() {
    const Foothold& floor = footholds_[1];
    const Span roof{floor.from + glm::vec2(7, 6.2F), 20};
    addSlab(roof);
    section_.girders.push_back({floor.from + glm::vec2(0.5F, highestStep), 3});
    section_.girders.push_back({floor.from + glm::vec2(3.5F, 2 * highestStep), 3});
    for (const float share : {0.42F, 0.72F}) {
        stack(PropKind::Block, floor.at(share), 3, blockHeight);
    }
    post(Post::Kind::Open, floor.at(0.57F), true);
    post(Post::Kind::Open, floor.at(0.9F));
}

void Furnisher::underpass() {
    const Foothold& floor = footholds_[3];
    addSlab({floor.from + glm::vec2(-1, 5.8F), floor.width() + 1});
    prop(PropKind::Barrel, floor.at(0.55F));
    post(Post::Kind::Open, floor.at(0.7F), true);
    post(Post::Kind::Open, floor.at(0.35F));
}

void Furnisher::addSlab(const Span& top) {
    const float height = top.left.y;
    section_.masses.push_back({{{top.left.x, height, height - 1.1F}, {top.at(1).x, height, height - 1.1F}}});
    for (const float share : {0.1F, 0.37F, 0.63F, 0.9F}) {
        section_.struts.push_back(top.at(share) - glm::vec2(0, 1.15F));
    }
    builder_.addScrapArc(top.at(0.05F), top.at(0.6F), 0, 6);
    post(Post::Kind::Perch, top.at(0.75F));
}

} // namespace robodash
