#include "lava/view/render/renderer.h"

namespace lava {

Renderer::Renderer(kiln::Device& device, kiln::AssetCache& assets, kiln::Quality quality)
    : Renderer(device, assets, renderLevelOf(quality)) {}

Renderer::Renderer(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level)
    : device_(device), shaders_(device, assets, level), solids_(device, assets),
      surroundings_(device, assets, level), lighting_(device, assets, level, shaders_),
      sprites_(device, assets),
#if KILN_DEBUG_VIEW
      lines_(device, assets),
#endif
      postProcess_(device, assets, level) {
}

void Renderer::precompile(kiln::Device& device, kiln::AssetCache& assets, kiln::Quality quality) {
    // The cache keeps the shaders when these are gone.
    const SolidShaders shaders(device, assets, renderLevelOf(quality));
    const PostProcess film(device, assets, renderLevelOf(quality));
}

void Renderer::draw(const Scenery& scenery, std::span<const View> views) {
    device_.beginScene();
    solids_.prepare(scenery, views);
    sprites_.prepare(scenery.sprites);
    surroundings_.prepare(scenery, shaders_);
    lighting_.drawShadows(scenery, surroundings_.daylight(), views, solids_);

    postProcess_.begin();
    for (int index = 0; index < std::ssize(views); ++index) {
        const View& view = views[index];
        device_.setViewport(view.camera.viewport);
        const SolidShaders::Use ground = lighting_.setLamps(view);
        solids_.drawView(shaders_, ground, view, index);
        surroundings_.draw(view.camera);
        sprites_.draw(view.camera);
    }
    postProcess_.present(views);
#if KILN_DEBUG_VIEW
    lines_.draw(scenery.lines, views);
#endif
}

} // namespace lava
