#include "lava/view/landscapes/backdrop.h"

namespace lava {
namespace {

// Both divide timeWrap.
constexpr float puffSeconds = 24;
constexpr float bankSeconds = 60;
constexpr float riverLength = 840;

Pose posePuff(const Plume& plume, int puff, float seconds) {
    const auto seed = static_cast<float>(plume.firstPart + puff);
    const float age = glm::fract(seconds / puffSeconds + seed / Plume::puffs + plume.size);
    const glm::vec3 sway = glm::sin(glm::vec3(2.4F, 1.3F, 4.1F) * seed) * (0.02F + 0.09F * age);
    const glm::vec3 drift = glm::vec3(0.5F * age * age, 0.85F * age, 0.15F * age * age) + sway;
    const float size =
        (0.06F + 0.2F * age) * glm::smoothstep(0.0F, 0.25F, 1 - age) * (1 + 0.2F * std::sin(seed * 5));
    const float heat = 1 - glm::smoothstep(0.03F, 0.55F, age);
    return {.transform = {plume.vent + drift * plume.size, kiln::facing(seed + age * 2, seed * 2),
                          glm::vec3(plume.size * size)},
            .tint = glm::mix(plume.cold, plume.hot, heat),
            .glow = heat * heat};
}

// The river bends away at both ends, and behind those bends a bank grows out of the lava and sinks back.
Pose poseBank(const Bank& bank, float seconds) {
    constexpr float bend = 170;
    const float along = 2 * glm::fract(bank.start + seconds / bankSeconds) - 1;
    const float grown = 1 - glm::smoothstep(0.8F, 1.0F, std::abs(along));
    return {.transform = {.position = {bend * along * along * along, landFooting, along * riverLength / 2},
                          .scale = {1, grown, 1}}};
}

} // namespace

Backdrop::Backdrop(kiln::Device& device, kiln::AssetCache& assets, Landscape landscape)
    : mesh_(build(device, assets, landscape)), poses_(movers_.parts) {}

kiln::Mesh Backdrop::build(kiln::Device& device, kiln::AssetCache& assets, Landscape landscape) {
    constexpr std::array<void (*)(Horizon&), landscapeNames.size()> builders = {
        buildCaldera, buildCavern, buildCity, buildGlacier, buildCanyon};
    SolidBuilder builder(assets);
    kiln::Random random(3);
    for (int sector = 0; sector < horizonSectors; ++sector) {
        Horizon horizon(builder, random, movers_, sector);
        builders[static_cast<int>(landscape)](horizon);
    }
    builder.repeat();
    return builder.build(device);
}

std::span<const Pose> Backdrop::poses(float seconds) {
    // The clouds only sway, so that each stays near its place in the run of vertices.
    poses_[Movers::cloudPart].transform.rotation =
        kiln::facing(0.15F * std::sin(seconds * kiln::tau * 3 / timeWrap));
    for (const Plume& plume : movers_.plumes) {
        for (int puff = 0; puff < Plume::puffs; ++puff) {
            poses_[plume.firstPart + puff] = posePuff(plume, puff, seconds);
        }
    }
    for (const Bank& bank : movers_.banks) {
        poses_[bank.part] = poseBank(bank, seconds);
    }
    return poses_;
}

void addLightShafts(Scenery& scenery) {
    constexpr int shafts = 7;
    constexpr glm::vec3 hole(0, 150, 0);
    const float daylight = kiln::progress(std::abs(scenery.hour - 12), 7, 4);
    for (int shaft = 0; shaft < shafts && daylight > 0; ++shaft) {
        const auto seed = static_cast<float>(shaft);
        const glm::vec3 foot =
            raised(headingOf(kiln::tau * (seed + 0.5F) / shafts) * (72 + 12 * std::sin(seed * 5)), -12);
        scenery.sprites.push_back({.position = foot,
                                   .normal = glm::normalize(hole - foot),
                                   .radius = 6 + 2 * std::sin(seed * 3),
                                   .color = kiln::faded(kiln::rgb(0xB8DCFF), 0.2F * daylight),
                                   .length = 130});
    }
}

std::vector<kiln::Asset<Backdrop>> getBackdrops(kiln::Device& device, kiln::AssetCache& assets) {
    std::vector<kiln::Asset<Backdrop>> backdrops;
    backdrops.reserve(landscapeNames.size());
    for (int index = 0; index < std::ssize(landscapeNames); ++index) {
        const auto build = [&device, &assets, index] {
            return Backdrop(device, assets, static_cast<Landscape>(index));
        };
        backdrops.push_back(assets.getLater(landscapeNames[index], kiln::madeBy<Backdrop>(build)));
    }
    return backdrops;
}

void forgetBackdrops(kiln::AssetCache& assets) {
    for (const std::string_view name : landscapeNames) {
        assets.forget(name);
    }
}

} // namespace lava
