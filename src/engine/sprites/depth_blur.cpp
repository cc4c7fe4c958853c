#include "engine/sprites/depth_blur.h"

#include "engine/gfx/gpu_assets.h"

namespace kiln {

DepthBlur::DepthBlur(Device& device, AssetCache& assets)
    : device_(device), blur_(assets.get("shaders/engine/blur.glsl", shaderKind(device))),
      copy_(assets.get("shaders/engine/copy.glsl", shaderKind(device))) {}

void DepthBlur::begin(const Rect& viewport) {
    viewport_ = viewport;
    const glm::ivec2 size = glm::max(viewport.size * device_.renderScale() / 2.0F, 1.0F);
    if (!layer_ || layer_->size() != size) {
        layer_ = device_.createRenderTarget({.size = size, .depth = false});
        blurredAcross_.reset();
    }
    device_.beginPass({.target = &*layer_, .clearColor = glm::vec4(0)});
}

void DepthBlur::end(float radius, const PassDesc& pass) {
    if (!blurredAcross_) {
        blurredAcross_ = device_.createRenderTarget({.size = layer_->size(), .depth = false});
    }
    const glm::vec2 reach = radius / viewport_.size;
    blur(*layer_, *blurredAcross_, {reach.x, 0});
    blur(*blurredAcross_, *layer_, {0, reach.y});
    show(pass, true);
}

void DepthBlur::endOpaque(const PassDesc& pass) {
    show(pass, false);
}

void DepthBlur::blur(const RenderTarget& from, RenderTarget& into, glm::vec2 reach) {
    device_.beginPass({.target = &into});
    blur_->set("uImage", from.texture());
    blur_->set("uReach", reach);
    device_.drawCover(*blur_);
}

void DepthBlur::show(const PassDesc& pass, bool blend) {
    device_.beginPass(pass);
    device_.setViewport(viewport_);
    copy_->set("uImage", layer_->texture());
    device_.drawCover(*copy_, {.depth = Depth::Ignore, .blend = blend});
}

} // namespace kiln
