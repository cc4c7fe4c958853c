#include "lava/view/meshes/arena_mesh.h"

#include "lava/view/actors/machinery.h"
#include "lava/view/meshes/built_ground.h"
#include "lava/view/meshes/model_limits.h"

namespace lava {
namespace {

glm::vec3 colorOf(const Face& face, const Piece& piece, const Palette& palette, kiln::Random& random) {
    const float shade = random.between(-1, 1);
    const glm::vec3 paving = glm::mix(palette.rim, palette.cliff, 0.45F);
    // A floe is bare rock.
    const glm::vec3 top =
        piece.isBridge ? paving : glm::vec3(piece.motion.drift != 0 ? palette.cliff : palette.ground);
    switch (face.surface) {
    case Surface::Top:
    case Surface::Seam:
        return top * (1.0F + shade * glm::vec3(0.07F, 0.04F, 0.02F));
    case Surface::Rim:
        return palette.rim * (0.97F + shade * 0.03F);
    case Surface::Lip:
        return palette.rim * (0.82F + shade * 0.05F);
    case Surface::Cliff:
        break;
    }
    return palette.cliff * (1 + shade * 0.12F);
}

void addGround(const Sculptor& sculptor, const Piece& piece, std::span<const Face> faces,
               const Palette& palette) {
    if (piece.fabric != Fabric::Rock) {
        return addBuiltGround(sculptor, piece, faces, palette);
    }
    for (const Face& face : faces) {
        sculptor.builder.addTriangle(
            {face.corners, {.color = colorOf(face, piece, palette, sculptor.random)}}, sculptor.part);
    }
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
        if (face.surface != Surface::Top || builder.vertexCount() >= 3 * maxMeshTriangles ||
            !random.chance(area * plantsPerSquareMetre)) {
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
    for (const std::string_view name : machineModels) {
        SolidBuilder::loadModel(assets, name);
    }
    for (const std::string_view name : {"geyser", "grass", "flower", "mushroom", "pebbles"}) {
        SolidBuilder::loadModel(assets, name);
    }
}

bool ArenaMeshBuilder::advance() {
    if (terrain_.size() < arena_.pieces.size()) {
        const auto part = static_cast<int>(terrain_.size());
        addGround({solid_, random_, {}, part}, arena_.pieces[part],
                  terrain_.emplace_back(shapeTerrain(arena_, part)), arena_.palette);
        addProps(solid_, arena_, part, random_);
        if (terrain_.size() == arena_.pieces.size()) {
            buildMachines(solid_, arena_);
        }
        shadowVertices_ = solid_.vertexCount();
        return true;
    }
    if (planted_ == std::ssize(arena_.pieces)) {
        return false;
    }
    const int part = planted_++;
    if (const Piece& piece = arena_.pieces[part]; !piece.isBridge && piece.fabric == Fabric::Rock &&
                                                  piece.motion.brittleSeconds == 0 &&
                                                  piece.motion.drift == 0) {
        addPlants(solid_, terrain_[part], arena_.palette, part, random_);
    }
    return true;
}

ArenaMesh ArenaMeshBuilder::finish(kiln::Device& device) {
    while (advance()) {
    }
    return {solid_.build(device), shadowVertices_};
}

} // namespace lava
