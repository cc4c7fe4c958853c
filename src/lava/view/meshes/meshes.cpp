#include "lava/view/meshes/meshes.h"

#include "lava/view/cast.h"
#include "lava/view/meshes/solid_builder.h"

namespace lava {
namespace {

const kiln::Transform mirrored{.scale = {-1, 1, 1}};

kiln::Mesh buildOwnHands(kiln::Device& device, kiln::AssetCache& assets) {
    SolidBuilder builder(assets);
    builder.addModel("hand", {0, mirrored});
    builder.addModel("hand", {1});
    return builder.build(device);
}

kiln::Mesh buildCrowd(kiln::Device& device, kiln::AssetCache& assets, std::string_view model, int copies) {
    SolidBuilder builder(assets);
    for (int copy = 0; copy < copies; ++copy) {
        builder.addModel(model, {copy});
    }
    return builder.build(device);
}

} // namespace

kiln::Mesh buildGolems(kiln::Device& device, kiln::AssetCache& assets, const Hats& hats) {
    SolidBuilder builder(assets);
    for (int seat = 0; seat < maxSeats; ++seat) {
        const int first = seat * GolemPoses::PartCount;
        const bool bare = hats[seat] == Hat::None;
        builder.addModel(kiln::concat(cast[seat].model, "_torso"), {first + GolemPoses::Torso});
        builder.addModel(kiln::concat(cast[seat].model, "_head"),
                         {.part = first + GolemPoses::Head,
                          .crop = bare ? std::nullopt : std::optional(cast[seat].hatLine + 0.02F)});
        builder.addModel("hand", {first + GolemPoses::LeftHand, mirrored});
        builder.addModel("hand", {first + GolemPoses::RightHand});
        builder.addModel("foot", {first + GolemPoses::LeftFoot, mirrored});
        builder.addModel("foot", {first + GolemPoses::RightFoot});
        if (!bare) {
            builder.addModel(kiln::concat("hat_", hatNames[static_cast<int>(hats[seat])]),
                             {first + GolemPoses::Headwear});
        }
        builder.addModel("crown", {first + GolemPoses::Crown});
    }
    return builder.build(device);
}

Meshes buildMeshes(kiln::Device& device, kiln::AssetCache& assets, const Hats& hats) {
    return {.golems = buildGolems(device, assets, hats),
            .ownHands = buildOwnHands(device, assets),
            .rocks = buildCrowd(device, assets, "rock", 64),
            .chunks = buildCrowd(device, assets, "chunk", 768)};
}

} // namespace lava
