#include "lava/view/actors/tokens.h"

#include "lava/view/cast.h"
#include "lava/view/meshes/solid_builder.h"

namespace lava {
namespace {

kiln::Mesh buildTokens(kiln::Device& device, kiln::AssetCache& assets) {
    SolidBuilder builder(assets);
    for (int power = 0; power < powerCount; ++power) {
        builder.addModel(kiln::concat("pickup_", powerNames[power]), {power});
    }
    for (int seat = 0; seat < maxSeats; ++seat) {
        builder.addModel("wisp", {powerCount + seat});
    }
    builder.addModel("crown", {powerCount + maxSeats});
    return builder.build(device);
}

} // namespace

Tokens::Tokens(kiln::Device& device, kiln::AssetCache& assets) : mesh_(buildTokens(device, assets)) {}

void Tokens::clear() {
    poses_.fill({.transform = {.scale = {}}});
    any_ = false;
}

void Tokens::addPickup(Scenery& scenery, Power power, glm::vec3 position) {
    const glm::vec4 color = lookOf(power).color;
    const float turn = scenery.seconds * kiln::tau / 3;
    const glm::vec3 floating = position + up * (0.15F * std::sin(turn));
    poses_[static_cast<int>(power)] = {.transform = {floating, kiln::facing(turn), glm::vec3(1.3F)},
                                       .tint = color};
    any_ = true;
    scenery.sprites.push_back({.position = floating, .radius = 1.7F, .color = kiln::faded(color, 0.5F)});
    scenery.sprites.push_back({position - up * 1.1F, up, 1.2F + 0.1F * std::sin(turn * 2), 0.22F, color});
    scenery.lights.push_back({floating, 4, glm::vec3(color * color)});
}

void Tokens::addWisp(Scenery& scenery, int seat, const kiln::Transform& eye) {
    const glm::vec3 floating =
        eye.position + up * (0.15F * std::sin(scenery.seconds * kiln::pi + static_cast<float>(seat)));
    poses_[powerCount + seat] = {
        .transform = {floating, eye.rotation, glm::vec3(1.3F)}, .tint = cast[seat].color, .shy = true};
    any_ = true;
}

void Tokens::addCrown(Scenery& scenery, glm::vec3 position) {
    const float turn = scenery.seconds * kiln::tau / 3;
    poses_.back() = {.transform = {position + up * (0.15F * std::sin(turn) - 0.5F), kiln::facing(turn, 0.15F),
                                   glm::vec3(1.6F)},
                     .glow = 0.3F};
    any_ = true;
    scenery.lights.push_back({position, 5, glm::vec3(crownColor * crownColor) * 1.5F});
}

void Tokens::addTo(Scenery& scenery) const {
    if (any_) {
        scenery.figures.push_back({&mesh_, poses_});
    }
}

} // namespace lava
