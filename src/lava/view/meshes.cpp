#include "lava/view/meshes.h"

#include "lava/view/cast.h"
#include "lava/view/scenery.h"
#include "lava/view/solid_builder.h"

namespace lava {
namespace {

const kiln::Transform mirrored{.scale = {-1, 1, 1}};

kiln::Mesh buildGolem(kiln::Device& device, kiln::AssetCache& assets, const Character& character) {
    SolidBuilder builder(assets);
    builder.addModel(kiln::concat(character.model, "_torso"), {GolemPoses::Torso});
    builder.addModel(kiln::concat(character.model, "_head"), {GolemPoses::Head});
    builder.addModel("hand", {GolemPoses::LeftHand, mirrored});
    builder.addModel("hand", {GolemPoses::RightHand});
    builder.addModel("foot", {GolemPoses::LeftFoot, mirrored});
    builder.addModel("foot", {GolemPoses::RightFoot});
    builder.addModel("crown", {GolemPoses::Crown});
    return builder.build(device);
}

kiln::Mesh buildOwnHands(kiln::Device& device, kiln::AssetCache& assets) {
    SolidBuilder builder(assets);
    builder.addModel("hand", {0, mirrored});
    builder.addModel("hand", {1});
    return builder.build(device);
}

kiln::Mesh buildSingle(kiln::Device& device, kiln::AssetCache& assets, std::string_view model) {
    SolidBuilder builder(assets);
    builder.addModel(model, {});
    return builder.build(device);
}

kiln::Mesh buildBackdrop(kiln::Device& device, kiln::AssetCache& assets) {
    struct Belt {
        std::string_view model;
        int count;
        // Least and most, in metres.
        glm::vec2 distance;
        glm::vec2 size;
    };
    constexpr std::array<Belt, 2> belts = {
        {{"volcano", 7, {230, 340}, {70, 125}}, {"spire", 20, {62, 150}, {2.5F, 7}}}};
    constexpr float footing = -8.5F;

    SolidBuilder builder(assets);
    kiln::Random random(3);
    for (const Belt& belt : belts) {
        for (int index = 0; index < belt.count; ++index) {
            const float bearing = kiln::tau * (static_cast<float>(index) + random.between(0, 0.7F)) /
                                  static_cast<float>(belt.count);
            builder.addModel(
                belt.model,
                {.transform = {
                     raised(headingOf(bearing) * random.between(belt.distance.x, belt.distance.y), footing),
                     kiln::facing(random.between(0, kiln::tau)),
                     glm::vec3(random.between(belt.size.x, belt.size.y))}});
        }
    }
    return builder.build(device);
}

// A jittered grid that is fine under the arena and coarse toward the horizon.
kiln::Mesh buildLava(kiln::Device& device) {
    constexpr int half = 20;
    const auto corner = [](int column, int row) {
        kiln::Random random((column + half) * 1000 + row + half);
        const glm::vec2 cell{static_cast<float>(column) + random.between(-0.3F, 0.3F),
                             static_cast<float>(row) + random.between(-0.3F, 0.3F)};
        const float outward = std::max(std::abs(cell.x), std::abs(cell.y)) / half;
        return raised(cell * (3.2F + 30 * outward * outward * outward * outward), random.between(0, 1));
    };
    std::vector<glm::vec3> vertices;
    for (int row = -half; row < half; ++row) {
        for (int column = -half; column < half; ++column) {
            vertices.insert(vertices.end(),
                            {corner(column, row), corner(column, row + 1), corner(column + 1, row + 1),
                             corner(column + 1, row + 1), corner(column + 1, row), corner(column, row)});
        }
    }
    kiln::Mesh mesh = device.createMesh({.vertexBytes = sizeof(glm::vec3),
                                         .fields = {{kiln::Attribute::Position, kiln::Component::Float, 3}}});
    mesh.upload(std::as_bytes(std::span(vertices)));
    return mesh;
}

} // namespace

Meshes buildMeshes(kiln::Device& device, kiln::AssetCache& assets) {
    std::vector<kiln::Mesh> golems;
    golems.reserve(cast.size());
    for (const Character& character : cast) {
        golems.push_back(buildGolem(device, assets, character));
    }
    return {.golems = std::move(golems),
            .ownHands = buildOwnHands(device, assets),
            .rock = buildSingle(device, assets, "rock"),
            .chunk = buildSingle(device, assets, "chunk"),
            .backdrop = buildBackdrop(device, assets),
            .lava = buildLava(device)};
}

} // namespace lava
