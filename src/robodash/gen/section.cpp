#include "robodash/gen/section.h"

#include "engine/core/hash.h"
#include "robodash/gen/builder.h"

namespace robodash {
namespace {

float stormPaceOf(Branch branch) {
    // In the order of Promise, and of Character.
    constexpr std::array byPromise = {1.0F, 0.8F, 1.0F, 1.0F, 1.15F};
    constexpr std::array byCharacter = {0.9F, 0.9F, 1.0F, 1.15F, 0.9F, 1.0F};
    return byPromise[static_cast<int>(branch.promise)] * byCharacter[static_cast<int>(branch.character)];
}

} // namespace

std::vector<glm::vec2> Mass::outline() const {
    std::vector<glm::vec2> corners;
    corners.reserve(2 * columns.size());
    for (const Column& column : columns) {
        corners.emplace_back(column.x, column.bottom);
    }
    std::transform(columns.rbegin(), columns.rend(), std::back_inserter(corners),
                   [](const Column& column) { return glm::vec2(column.x, column.top); });
    const auto alike = [](glm::vec2 one, glm::vec2 other) { return glm::distance(one, other) < 0.02F; };
    corners.erase(std::unique(corners.begin(), corners.end(), alike), corners.end());
    return corners;
}

float Section::routeHeight(float x) const {
    const auto ahead = std::ranges::find_if(route, [x](glm::vec2 foothold) { return foothold.x >= x; });
    return ahead == route.end() ? route.back().y : ahead->y;
}

bool Section::inSpikes(glm::vec2 feet, float width) const {
    // Less than they are drawn, so that a near miss is a miss.
    constexpr float reach = 0.4F;
    return std::ranges::any_of(spikes, [=](const Span& bed) {
        return kiln::Rect{bed.left - glm::vec2(width / 4, 0.1F), {bed.width + width / 2, reach}}.contains(
            feet);
    });
}

bool Section::meetsGround(const kiln::Rect& rect) const {
    const auto sliceMeets = [&rect](const Column& left, const Column& right) {
        const float from = std::max(left.x, rect.corner.x);
        const float to = std::min(right.x, rect.at(1, 0).x);
        if (from >= to) {
            return false;
        }
        const glm::vec2 shares = (glm::vec2(from, to) - left.x) / (right.x - left.x);
        const glm::vec2 tops = left.top + (right.top - left.top) * shares;
        const glm::vec2 bottoms = left.bottom + (right.bottom - left.bottom) * shares;
        return std::max(tops[0], tops[1]) > rect.corner.y &&
               std::min(bottoms[0], bottoms[1]) < rect.at(0, 1).y;
    };
    return std::ranges::any_of(masses, [&](const Mass& mass) {
        return std::ranges::adjacent_find(mass.columns, sliceMeets) != mass.columns.end();
    });
}

bool Section::inPit(glm::vec2 point) const {
    constexpr float belowEverything = -100;
    return point.y < belowEverything || std::ranges::any_of(pits, [=](const Span& pit) {
               return point.y < pit.left.y && point.x > pit.left.x && point.x < pit.at(1).x;
           });
}

bool Section::inTrap(const kiln::Rect& rect, int tick) const {
    return std::ranges::any_of(traps, [&](const Trap& trap) {
        if (std::abs(rect.center().x - trap.base.x) > trap.reach() + rect.size.x + 1) {
            return false;
        }
        const std::optional<kiln::Rect> harm = trap.poseAt(tick).harm;
        return harm && harm->overlaps(rect);
    });
}

Section generateSection(std::uint32_t seed, int number, Lane lane) {
    // The first section begins in no junction.
    const std::optional<Fork> fork = number > 1 ? std::optional(forkOf(seed, number)) : std::nullopt;
    const Branch branch = fork ? (*fork)[static_cast<int>(lane)] : Branch{Promise::Calm, Character::Descent};
    kiln::Random random(kiln::Hasher().add(seed, number, static_cast<int>(lane)).value());
    const Route route = layRoute(random, number, branch);
    Builder builder{random,
                    route,
                    branch,
                    {.number = number, .stormPace = stormPaceOf(branch), .fork = fork, .lane = lane}};
    raiseLand(builder);
    for (const Stretch& stretch : route.stretches) {
        furnish(builder, stretch);
    }
    populate(builder);
    fillLulls(builder.section);
    return std::move(builder.section);
}

} // namespace robodash
