#include "lava/sim/terrain.h"
#include "lava/view/meshes.h"
#include "lava/view/solid_builder.h"

namespace lava {
namespace {

glm::vec3 colorOf(const Face& face, const Piece& piece, const Palette& palette, kiln::Random& random) {
    const float shade = random.between(-1, 1);
    const glm::vec3 paving = glm::mix(palette.rim, palette.cliff, 0.45F);
    switch (face.surface) {
    case Surface::Top:
    case Surface::Seam:
        return (piece.isBridge ? paving : glm::vec3(palette.ground)) *
               (1.0F + shade * glm::vec3(0.07F, 0.04F, 0.02F));
    case Surface::Rim:
        return palette.rim * (0.97F + shade * 0.03F);
    case Surface::Lip:
        return palette.rim * (0.82F + shade * 0.05F);
    case Surface::Cliff:
        break;
    }
    return palette.cliff * (1 + shade * 0.12F);
}

void addProps(SolidBuilder& builder, const Arena& arena, int part, kiln::Random& random) {
    const Piece& piece = arena.pieces[part];
    for (const Prop& prop : piece.props) {
        const glm::vec4 tint = prop.kind == PropKind::Crystal   ? arena.palette.crystal
                               : prop.kind == PropKind::Boulder ? arena.palette.ground
                                                                : arena.palette.leaves;
        const kiln::Transform transform{raised(prop.spot, piece.heightAt(prop.spot)),
                                        kiln::facing(random.between(0, kiln::tau)), glm::vec3(prop.size)};
        builder.addModel(propNames[static_cast<int>(prop.kind)], {part, transform, tint});
    }
    for (const Site& geyser : arena.geysers) {
        if (geyser.piece == part) {
            builder.addModel("geyser", {part, {.position = geyser.point, .scale = glm::vec3(1.25F)}});
        }
    }
}

// Each plant stands on a face of the rough top, so that none floats or sinks.
void addPlants(SolidBuilder& builder, std::span<const Face> faces, const Palette& palette, int part,
               kiln::Random& random) {
    constexpr float plantsPerSquareMetre = 0.3F;
    constexpr std::array<std::string_view, 12> models = {"grass", "grass",  "grass",    "grass",
                                                         "grass", "flower", "grass",    "grass",
                                                         "grass", "flower", "mushroom", "pebbles"};
    for (const Face& face : faces) {
        const auto& [first, second, third] = face.corners;
        const float area = glm::length(glm::cross(second - first, third - first)) / 2;
        if (face.surface != Surface::Top || !random.chance(area * plantsPerSquareMetre)) {
            continue;
        }
        const std::string_view model = models[random.below(models.size())];
        const kiln::Transform transform{(first + second + third) / 3.0F,
                                        kiln::facing(random.between(0, kiln::tau)),
                                        glm::vec3(random.between(0.55F, 0.95F))};
        builder.addModel(model,
                         {part, transform, model == "grass" ? palette.ground * 1.12F : palette.leaves});
    }
}

} // namespace

void loadArenaModels(kiln::AssetCache& assets) {
    for (const std::string_view name : propNames) {
        SolidBuilder::loadModel(assets, name);
    }
    for (const std::string_view name : {"geyser", "grass", "flower", "mushroom", "pebbles"}) {
        SolidBuilder::loadModel(assets, name);
    }
}

ArenaMesh buildArenaMesh(kiln::Device& device, kiln::AssetCache& assets, const Arena& arena) {
    SolidBuilder builder(assets);
    kiln::Random random;
    std::vector<std::vector<Face>> terrain;
    for (int part = 0; part < std::ssize(arena.pieces); ++part) {
        for (const Face& face : terrain.emplace_back(shapeTerrain(arena, part))) {
            builder.addTriangle(
                {face.corners, {.color = colorOf(face, arena.pieces[part], arena.palette, random)}}, part);
        }
        addProps(builder, arena, part, random);
    }
    const int shadowVertices = builder.vertexCount();
    for (int part = 0; part < std::ssize(arena.pieces); ++part) {
        if (!arena.pieces[part].isBridge && arena.pieces[part].motion.brittleSeconds == 0) {
            addPlants(builder, terrain[part], arena.palette, part, random);
        }
    }
    return {builder.build(device), shadowVertices};
}

} // namespace lava
