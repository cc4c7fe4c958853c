#include "robodash/gen/builder.h"

namespace robodash {
namespace {

// Below the lowest foothold: farther than any view reaches.
constexpr float bedrockDepth = 24;
// Less than a step, so that there is always a way out.
constexpr float ditchDepth = 1.7F;
constexpr float pitDepth = 6.5F;
constexpr float waypointSpacing = 2;

float lowestOf(std::span<const Foothold> footholds) {
    float lowest = footholds.front().to.y;
    for (const Foothold& foothold : footholds) {
        lowest = std::min({lowest, foothold.from.y, foothold.to.y});
    }
    return lowest;
}

// `crossing` runs from one piece of land to the next.
void spanHollow(Section& section, std::span<const Foothold> crossing, float bedrock) {
    const glm::vec2 near = crossing.front().to;
    const glm::vec2 far = crossing.back().from;
    const Hollow hollow = crossing.back().hollow;
    if (hollow == Hollow::Pit) {
        section.pits.push_back({{near.x, lowestOf(crossing) - pitDepth}, far.x - near.x});
        section.masses.emplace_back();
        return;
    }
    const float floor = std::min(near.y, far.y) - (hollow == Hollow::Floor ? 0 : ditchDepth);
    section.masses.back().columns.push_back({near.x, floor, bedrock});
    section.masses.back().columns.push_back({far.x, floor, bedrock});
    if (hollow == Hollow::Spikes) {
        section.spikes.push_back({{near.x, floor}, far.x - near.x});
    }
}

void raiseGround(Section& section, std::span<const Foothold> footholds) {
    const float bedrock = lowestOf(footholds) - bedrockDepth;
    section.masses.emplace_back();
    std::size_t lastLand = 0;
    for (std::size_t index = 0; index < footholds.size(); ++index) {
        const Foothold& foothold = footholds[index];
        if (foothold.footing != Footing::Land) {
            continue;
        }
        if (foothold.from.x > footholds[lastLand].to.x) {
            spanHollow(section, footholds.subspan(lastLand, index - lastLand + 1), bedrock);
        }
        section.masses.back().columns.push_back({foothold.from.x, foothold.from.y, bedrock});
        section.masses.back().columns.push_back({foothold.to.x, foothold.to.y, bedrock});
        lastLand = index;
    }
}

// A cliff leans out at the top, so that not even a spider gets over it.
constexpr glm::vec2 overhang(9, 12);

Mass hallRoof(glm::vec2 origin) {
    constexpr float top = cliffHeight;
    Mass roof{{{hall::left - overhang.x, top, top - 1},
               {hall::left, top, top - overhang.y},
               {hall::left, top, hall::height + 2},
               {hall::left + 3, top, hall::height},
               {hall::right - 3, top, hall::height},
               {hall::right, top, hall::height + 2},
               {hall::right, top, top - overhang.y},
               {hall::right + overhang.x, top, top - 1}}};
    for (Column& column : roof.columns) {
        column = {column.x + origin.x, column.top + origin.y, column.bottom + origin.y};
    }
    return roof;
}

void markRoute(Section& section, std::span<const Foothold> footholds) {
    const glm::vec2 belt = glm::vec2(section.exit) + glm::vec2(hall::beltStart + 2, 0);
    section.route.emplace_back(0, 0);
    for (const Foothold& foothold : footholds) {
        const bool small = foothold.footing == Footing::Girder || foothold.footing == Footing::Air;
        const float count = small ? 1 : std::ceil(foothold.width() / waypointSpacing);
        for (int index = 0; index < static_cast<int>(count); ++index) {
            const glm::vec2 point = foothold.at((static_cast<float>(index) + 0.5F) / count);
            if (point.x > 0 && point.x < belt.x) {
                section.route.push_back(point);
            }
        }
    }
    section.route.push_back(belt);
}

void buildExits(Section& section) {
    const float top = hall::gallery.left.y;
    section.girders.push_back(hall::step);
    section.masses.push_back({{{hall::gallery.left.x, top, top - hall::galleryThickness},
                               {hall::gallery.at(1).x, top, top - hall::galleryThickness}}});
    if (section.lane == Lane::High) {
        const auto firstBeyond = [&section](float x) {
            return std::ranges::find_if(section.route, [x](glm::vec2 point) { return point.x > x; });
        };
        section.route.insert(section.route.erase(firstBeyond(hall::step.left.x), firstBeyond(hall::right)),
                             hall::highWay.begin(), hall::highWay.end());
    }
}

} // namespace

void raiseLand(Builder& builder) {
    Section& section = builder.section;
    section.exit = builder.route.exit;
    section.calmUntil = hall::threshold;
    markRoute(section, builder.route.footholds);
    raiseGround(section, builder.route.footholds);
    for (const Foothold& foothold : builder.route.footholds) {
        if (foothold.footing == Footing::Rock) {
            builder.addRock({foothold.from, foothold.width()}, 1 + foothold.width() * 0.45F);
        } else if (foothold.footing == Footing::Girder) {
            section.girders.push_back({foothold.from, foothold.width()});
        }
    }
    const Mass brow{{{firstCliff, cliffHeight, cliffHeight - overhang.y},
                     {firstCliff + overhang.x, cliffHeight, cliffHeight - 1}}};
    section.masses.push_back(section.number > 1 ? hallRoof({0, 0}) : brow);
    section.masses.push_back(hallRoof(section.exit));
    if (section.fork) {
        buildExits(section);
    }
}

} // namespace robodash
