#include "lava/view/backdrop.h"

#include "engine/core/random.h"
#include "lava/sim/directions.h"
#include "lava/view/solid_builder.h"

namespace lava {
namespace {

// The horizon is built in this many sectors, each with its stretch of the range.
constexpr int horizonSectors = 21;
constexpr int sectorsPerVolcano = 3;
constexpr float backdropFooting = -8.5F;
// As a share of the volcano's size.
constexpr float craterHeight = 0.7F;
constexpr int puffsPerPlume = 12;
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

Pose posePuff(const kiln::Transform& volcano, int puff, float seconds) {
    const auto seed = static_cast<float>(puff);
    const float age = glm::fract(seconds / puffSeconds + seed / puffsPerPlume + volcano.scale.x);
    const glm::vec3 sway = glm::sin(glm::vec3(2.4F, 1.3F, 4.1F) * seed) * (0.02F + 0.09F * age);
    const glm::vec3 drift = glm::vec3(0.5F * age * age, craterHeight + 0.85F * age, 0.15F * age * age) + sway;
    const float size =
        (0.06F + 0.2F * age) * glm::smoothstep(0.0F, 0.25F, 1 - age) * (1 + 0.2F * std::sin(seed * 5));
    const float heat = 1 - glm::smoothstep(0.03F, 0.4F, age);
    return {.transform = {volcano.position + drift * volcano.scale, kiln::facing(seed + age * 2, seed * 2),
                          volcano.scale * size},
            .tint = glm::mix(kiln::rgb(0xB09AA8), kiln::rgb(0xFF6A1E), heat),
            .glow = heat * heat};
}

} // namespace

Backdrop::Backdrop(kiln::Device& device, kiln::AssetCache& assets)
    : mesh_(build(device, assets)), poses_(1 + volcanoes_.size() * puffsPerPlume) {}

kiln::Mesh Backdrop::build(kiln::Device& device, kiln::AssetCache& assets) {
    SolidBuilder builder(assets);
    for (int lap = 0; lap < 2; ++lap) {
        kiln::Random random(3);
        volcanoes_.clear();
        for (int sector = 0; sector < horizonSectors; ++sector) {
            builder.addModel("spire", {.transform = placeLandmark(random, sector, {62, 150}, {2.5F, 7})});
            if (sector % sectorsPerVolcano == 0) {
                const int firstPuff = 1 + static_cast<int>(volcanoes_.size()) * puffsPerPlume;
                volcanoes_.push_back(placeLandmark(random, sector, {230, 330}, {65, 120}));
                builder.addModel("volcano", {.transform = volcanoes_.back()});
                for (int puff = 0; puff < puffsPerPlume; ++puff) {
                    builder.addModel("chunk", {firstPuff + puff});
                }
            }
            addPeaks(builder, random, sector);
        }
    }
    return builder.build(device);
}

std::span<const Pose> Backdrop::poses(float seconds) {
    for (int puff = 0; puff + 1 < std::ssize(poses_); ++puff) {
        poses_[puff + 1] = posePuff(volcanoes_[puff / puffsPerPlume], puff, seconds);
    }
    return poses_;
}

} // namespace lava
