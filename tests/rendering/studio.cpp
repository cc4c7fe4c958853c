#include "rendering/studio.h"

#include "lava/view/meshes/solid_builder.h"

namespace rendering {
namespace {

kiln::Mesh buildCube(kiln::Device& device, kiln::AssetCache& assets) {
    lava::SolidBuilder builder(assets);
    const glm::mat3 axes(1);
    for (int face = 0; face < kiln::cubeFaces; ++face) {
        const glm::vec3 out = axes[face % 3] * (face < 3 ? 1.0F : -1.0F);
        const glm::vec3 across = axes[(face + 1) % 3];
        const glm::vec3 along = glm::cross(out, across);
        for (const float half : {1.0F, -1.0F}) {
            builder.addTriangle({{out - (across + along) * half, out + (across - along) * half,
                                  out + (across + along) * half},
                                 {.color = glm::vec3(0.5F)}},
                                0);
        }
    }
    return builder.build(device);
}

} // namespace

Studio::Studio(const kiln::Services& engine, kiln::Quality quality)
    : services(engine), device(engine.media->device), renderer(device, engine.assets, quality),
      cube(buildCube(device, engine.assets)) {}

lava::View Studio::viewOf(glm::vec3 target, glm::vec3 eye) const {
    lava::View view{{.position = eye, .viewport = {.size = device.screenSize()}}};
    view.camera.lookAt(target);
    return view;
}

Photo Studio::shoot(const lava::Scenery& scenery, std::span<const lava::View> views) {
    renderer.draw(scenery, views);
    device.endFrame();
    return {device.readScreen(), device.stats()};
}

std::ptrdiff_t Studio::videoBytesAt(glm::ivec2 screenSize) {
    const glm::ivec2 usualSize = device.screenSize();
    device.beginFrame(screenSize);
    renderer.draw({}, {});
    device.endFrame();
    device.beginFrame(usualSize);
    return device.stats().videoBytes;
}

} // namespace rendering
