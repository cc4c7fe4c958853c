#include "lava/view/landscapes/horizon.h"

namespace lava {
namespace {

// A dome with a flat floor.
void addBillow(SolidBuilder& builder, kiln::Random& random, glm::vec3 middle, float radius) {
    constexpr int sides = 7;
    // How far out and how far up, as shares.
    constexpr std::array<glm::vec2, 3> profile = {{{0.85F, 0}, {1, 0.3F}, {0.66F, 0.72F}}};
    const float twist = random.between(0, sides);
    std::array<std::array<glm::vec3, sides>, profile.size()> rings{};
    for (int index = 0; index < sides * std::ssize(profile); ++index) {
        const int ring = index / sides;
        const float turn = twist + static_cast<float>(index % sides) + 0.5F * static_cast<float>(ring);
        const glm::vec2 share = profile[ring] * radius * random.between(0.9F, 1.1F);
        rings[ring][index % sides] = middle + raised(headingOf(turn * kiln::tau / sides) * share.x, share.y);
    }
    const auto addFace = [&builder](glm::vec3 first, glm::vec3 second, glm::vec3 third) {
        builder.addTriangle({{first, second, third}, {.color = glm::vec3(1), .tinted = true}},
                            Movers::cloudPart);
    };
    for (int side = 0; side < sides; ++side) {
        const int next = (side + 1) % sides;
        addFace(rings[0][next], rings[0][side], middle - up * (0.06F * radius));
        for (std::size_t ring = 1; ring < rings.size(); ++ring) {
            addFace(rings[ring - 1][side], rings[ring - 1][next], rings[ring][side]);
            addFace(rings[ring - 1][next], rings[ring][next], rings[ring][side]);
        }
        addFace(rings.back()[side], rings.back()[next], middle + up * (0.9F * radius));
    }
}

} // namespace

glm::vec3 Horizon::pointAt(float share, float distance, float height) const {
    return raised(headingOf(kiln::tau * (static_cast<float>(sector_) + share) / horizonSectors) * distance,
                  landFooting + height);
}

Sculptor Horizon::site(Span distance, std::optional<float> share) const {
    const float across = share ? *share : roll(0, 1);
    const glm::vec3 foot = pointAt(across, roll(distance.x, distance.y), 0);
    land_.builder.beginSection();
    return land_.at({foot, kiln::facing(yawOf(flat(foot)))});
}

kiln::Transform Horizon::addModel(std::string_view name, Span distance, Span size) const {
    const kiln::Transform transform{site(distance).frame.position, kiln::facing(roll(0, kiln::tau)),
                                    glm::vec3(roll(size.x, size.y))};
    land_.builder.addModel(name, {.transform = transform});
    return transform;
}

void Horizon::addPeaks(Span height, const kiln::Material& rock, float snow) const {
    constexpr int peaks = 3;
    land_.builder.beginSection();
    for (int peak = 0; peak < peaks; ++peak) {
        const float middle = (static_cast<float>(peak) + roll(0, 1)) / peaks;
        const float distance = roll(400, 520);
        const float tall = roll(height.x, height.y) * distance / 400;
        const float breadth = std::sqrt(tall) * roll(0.07F, 0.11F);
        const glm::vec3 top = pointAt(middle, distance, tall);
        const std::array feet = {pointAt(middle + breadth, distance, -3),
                                 pointAt(middle + breadth * roll(-0.5F, 0.5F), distance - 50, -3),
                                 pointAt(middle - breadth, distance, -3)};
        const std::array snowLine = {glm::mix(top, feet[0], snow * 0.8F), glm::mix(top, feet[1], snow),
                                     glm::mix(top, feet[2], snow * 0.6F)};
        for (const int face : {0, 1}) {
            land_.quad({feet[face], feet[face + 1], snowLine[face + 1], snowLine[face]}, rock);
            land_.triangle(snowLine[face], snowLine[face + 1], top, matte(0xF4F8FF));
        }
    }
}

void Horizon::addCloud() const {
    const float share = roll(0, 1);
    const float distance = roll(380, 520);
    const float height = roll(90, 250);
    const float size = roll(22, 36);
    const float lean = land_.random.chance(0.5F) ? 1 : -1;
    // How far along and how large, as shares of the size.
    for (const glm::vec2 billow : {glm::vec2(-1.15F, 0.65F), {0, 1.05F}, {1.1F, 0.78F}, {2, 0.45F}}) {
        const float along = lean * billow.x * size / distance * horizonSectors / kiln::tau;
        addBillow(land_.builder, land_.random, pointAt(share + along, distance, height), billow.y * size);
    }
}

void Horizon::addPlume(Plume plume) {
    plume.firstPart = movers_.parts;
    movers_.plumes.push_back(plume);
    for (int puff = 0; puff < Plume::puffs; ++puff) {
        land_.builder.addModel("chunk", {movers_.parts++});
    }
}

Sculptor Horizon::addBank() {
    movers_.banks.push_back({static_cast<float>(sector_) / horizonSectors, movers_.parts});
    return {land_.builder, land_.random, {}, movers_.parts++};
}

} // namespace lava
