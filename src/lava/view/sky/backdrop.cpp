#include "lava/view/sky/backdrop.h"

#include "engine/core/random.h"
#include "lava/sim/directions.h"
#include "lava/view/meshes/solid_builder.h"

namespace lava {
namespace {

// The horizon is built in this many sectors, each with its stretch of the range.
constexpr int horizonSectors = 21;
constexpr int sectorsPerVolcano = 3;
constexpr float backdropFooting = -8.5F;
// As a share of the volcano's size.
constexpr float craterHeight = 0.7F;
constexpr int puffsPerPlume = 12;
constexpr int cloudPart = 1;
constexpr int firstPuffPart = 2;
// It divides timeWrap.
constexpr float puffSeconds = 24;

glm::vec3 onHorizon(float sector, float distance, float height) {
    return raised(headingOf(kiln::tau * sector / horizonSectors) * distance, backdropFooting + height);
}

/// `distance` and `size` are the least and the most, in metres.
kiln::Transform placeLandmark(kiln::Random& random, int sector, glm::vec2 distance, glm::vec2 size) {
    const float bearing = static_cast<float>(sector) + random.between(0, 1);
    return {onHorizon(bearing, random.between(distance.x, distance.y), 0),
            kiln::facing(random.between(0, kiln::tau)), glm::vec3(random.between(size.x, size.y))};
}

// Only the two faces of each peak that the arena can see.
void addPeaks(SolidBuilder& builder, kiln::Random& random, int sector) {
    constexpr int peaks = 3;
    const kiln::Material crag{.color = kiln::rgb(0x574060)};
    for (int peak = 0; peak < peaks; ++peak) {
        const float middle =
            static_cast<float>(sector) + (static_cast<float>(peak) + random.between(0, 1)) / peaks;
        const float distance = random.between(400, 520);
        const float height = random.between(18, 40) * distance / 400;
        const float breadth = height * random.between(0.012F, 0.02F);
        const glm::vec3 top = onHorizon(middle, distance, height);
        const glm::vec3 foot = onHorizon(middle + breadth * random.between(-0.5F, 0.5F), distance - 50, -3);
        builder.addTriangle({{onHorizon(middle + breadth, distance, -3), foot, top}, crag}, 0);
        builder.addTriangle({{foot, onHorizon(middle - breadth, distance, -3), top}, crag}, 0);
    }
}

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
        builder.addTriangle({{first, second, third}, {.color = glm::vec3(1), .tinted = true}}, cloudPart);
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

void addCloud(SolidBuilder& builder, kiln::Random& random, int sector) {
    const float bearing = static_cast<float>(sector) + random.between(0, 1);
    const float distance = random.between(380, 520);
    const float height = random.between(90, 250);
    const float size = random.between(22, 36);
    const float lean = random.chance(0.5F) ? 1 : -1;
    // How far along and how large, as shares of the size.
    for (const glm::vec2 billow : {glm::vec2(-1.15F, 0.65F), {0, 1.05F}, {1.1F, 0.78F}, {2, 0.45F}}) {
        const float along = lean * billow.x * size / distance * horizonSectors / kiln::tau;
        addBillow(builder, random, onHorizon(bearing + along, distance, height), billow.y * size);
    }
}

Pose posePuff(const kiln::Transform& volcano, int puff, float seconds) {
    const auto seed = static_cast<float>(puff);
    const float age = glm::fract(seconds / puffSeconds + seed / puffsPerPlume + volcano.scale.x);
    const glm::vec3 sway = glm::sin(glm::vec3(2.4F, 1.3F, 4.1F) * seed) * (0.02F + 0.09F * age);
    const glm::vec3 drift = glm::vec3(0.5F * age * age, craterHeight + 0.85F * age, 0.15F * age * age) + sway;
    const float size =
        (0.06F + 0.2F * age) * glm::smoothstep(0.0F, 0.25F, 1 - age) * (1 + 0.2F * std::sin(seed * 5));
    const float heat = 1 - glm::smoothstep(0.03F, 0.55F, age);
    return {.transform = {volcano.position + drift * volcano.scale, kiln::facing(seed + age * 2, seed * 2),
                          volcano.scale * size},
            .tint = glm::mix(kiln::rgb(0x8C7480), kiln::rgb(0xFF6A1E), heat),
            .glow = heat * heat};
}

} // namespace

Backdrop::Backdrop(kiln::Device& device, kiln::AssetCache& assets)
    : mesh_(build(device, assets)), poses_(firstPuffPart + volcanoes_.size() * puffsPerPlume) {}

kiln::Mesh Backdrop::build(kiln::Device& device, kiln::AssetCache& assets) {
    SolidBuilder builder(assets);
    for (int lap = 0; lap < 2; ++lap) {
        kiln::Random random(3);
        volcanoes_.clear();
        for (int sector = 0; sector < horizonSectors; ++sector) {
            builder.addModel("spire", {.transform = placeLandmark(random, sector, {62, 150}, {2.5F, 7})});
            if (sector % sectorsPerVolcano == 0) {
                const int firstPuff = firstPuffPart + static_cast<int>(volcanoes_.size()) * puffsPerPlume;
                volcanoes_.push_back(placeLandmark(random, sector, {260, 350}, {65, 110}));
                builder.addModel("volcano", {.transform = volcanoes_.back()});
                for (int puff = 0; puff < puffsPerPlume; ++puff) {
                    builder.addModel("chunk", {firstPuff + puff});
                }
            }
            addPeaks(builder, random, sector);
            if (sector % sectorsPerVolcano != 0) {
                addCloud(builder, random, sector);
            }
        }
    }
    return builder.build(device);
}

std::span<const Pose> Backdrop::poses(float seconds) {
    // The clouds only sway, so that each stays near its place in the run of vertices.
    poses_[cloudPart].transform.rotation = kiln::facing(0.15F * std::sin(seconds * kiln::tau * 3 / timeWrap));
    for (int puff = 0; firstPuffPart + puff < std::ssize(poses_); ++puff) {
        poses_[firstPuffPart + puff] = posePuff(volcanoes_[puff / puffsPerPlume], puff, seconds);
    }
    return poses_;
}

} // namespace lava
