#include "robodash/gen/builder.h"

namespace robodash {
namespace {

// Each of these builds over level ground, and returns the footholds of the way to the reward.
using Way = std::vector<glm::vec2>;

Way girders(Section& section, glm::vec2 start, std::initializer_list<Span> spans) {
    Way way;
    for (const Span& span : spans) {
        section.girders.push_back({start + span.left, span.width});
        way.push_back(section.girders.back().at(0.5F));
    }
    return way;
}

// Up and across at once, which takes a second jump.
Way forStrider(Section& section, glm::vec2 start) {
    return girders(section, start, {{{6, 4.7F}, 3}, {{19, 7.6F}, 4}});
}

Way forSpring(Section& section, glm::vec2 start) {
    return girders(section, start, {{{10, 5.9F}, 4}, {{17, 7.4F}, 4}});
}

// A tunnel paved with spikes, too low to jump in.
Way forWheel(Builder& builder, glm::vec2 start) {
    Way way = girders(builder.section, start, {{{2, 2.2F}, 3}, {{5, 4.4F}, 3}});
    const Span floor{start + glm::vec2(8.5F, 5.6F), 20};
    builder.addRock(floor, 1.5F);
    builder.section.spikes.push_back({floor.at(0.15F), 13});
    const glm::vec2 roof = floor.at(0.1F) + glm::vec2(0, 1.9F);
    const float end = floor.at(1).x;
    builder.section.masses.push_back({{{roof.x, roof.y + 0.9F, roof.y},
                                       {roof.x + 3, roof.y + 1.8F, roof.y},
                                       {end + 0.1F, roof.y + 1.5F, roof.y},
                                       {end + 0.1F, roof.y + 1.5F, floor.left.y - 0.9F},
                                       {end + 1.3F, roof.y + 0.9F, floor.left.y - 0.4F}}});
    way.insert(way.end(), {floor.at(0.05F), floor.at(0.5F), floor.at(0.92F)});
    return way;
}

// A hanging tower, whose wall begins within a jump of the ground.
Way forSpider(Section& section, glm::vec2 start) {
    const glm::vec2 foot = start + glm::vec2(14, 3.3F);
    const float top = start.y + 9;
    section.masses.push_back(
        {{{foot.x, top, foot.y}, {foot.x + 2, top, foot.y - 0.5F}, {foot.x + 4.5F, top, foot.y + 1}}});
    return {{foot.x - 0.5F, foot.y}, {foot.x + 2.2F, top}};
}

Way forJet(Section& section, glm::vec2 start) {
    return girders(section, start, {{{1, 2}, 3}, {{4, 4}, 3}, {{1, 6}, 3}, {{4, 8}, 3}, {{25, 7.6F}, 4}});
}

} // namespace

void buildCache(Builder& builder, glm::vec2 start) {
    Section& section = builder.section;
    const Base legs = builder.random.pick(allLegs);
    Way way = legs == Base::Strider  ? forStrider(section, start)
              : legs == Base::Spring ? forSpring(section, start)
              : legs == Base::Wheel  ? forWheel(builder, start)
              : legs == Base::Spider ? forSpider(section, start)
                                     : forJet(section, start);
    const glm::vec2 prize = way.back();
    builder.addPart(prize, Rarity::Rare);
    // The scrap shows the last of the way, which for a spider is straight up.
    const glm::vec2 last = way[way.size() - 2];
    builder.addScrapArc(last, legs == Base::Spider ? glm::vec2(last.x, prize.y) : prize, 0, 6);
    way.insert(way.begin(), start + glm::vec2(1, 0));
    section.caches.push_back({legs, prize, std::move(way)});
}

} // namespace robodash
