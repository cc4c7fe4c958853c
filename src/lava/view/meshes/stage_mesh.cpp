#include "lava/view/meshes/stage_mesh.h"

namespace lava {
namespace {

Arena arenaAsShown(const Stage& stage) {
    constexpr float frost = 0.85F;
    Arena arena = stage.arena;
    if (stage.variants.has(Variant::Ice)) {
        arena.palette.ground = glm::mix(arena.palette.ground, kiln::rgb(0xA8DCFF), frost);
        arena.palette.rim = kiln::rgb(0xFFFFFF);
    }
    return arena;
}

} // namespace

StageMesh::StageMesh(kiln::Device& device, kiln::AssetCache& assets, const Stage& stage)
    : device_(device), builder_(std::in_place, assets, arenaAsShown(stage)) {}

bool StageMesh::buildSome() {
    if (!builder_) {
        return false;
    }
    if (!builder_->advance()) {
        mesh_ = std::make_shared<ArenaMesh>(builder_->finish(device_));
        builder_.reset();
    }
    return true;
}

} // namespace lava
