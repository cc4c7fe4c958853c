#include "engine/sprites/depth_blur.h"

#include "engine/gfx/gpu_assets.h"

namespace kiln {

DepthBlur::DepthBlur(Device& device, AssetCache& assets)
    : device_(device), shader_(assets.get("shaders/engine/blur.glsl", shaderKind(device))) {}

void DepthBlur::begin(const Rect& viewport) {
    viewport_ = viewport;
    const glm::ivec2 size = glm::max(viewport.size * device_.renderScale() / 2.0F, 1.0F);
    if (!layer_ || layer_->size() != size) {
        layer_ = device_.createRenderTarget({.size = size, .depth = false});
        blurredAcross_ = device_.createRenderTarget({.size = size, .depth = false});
    }
    device_.beginPass({.target = &*layer_, .clearColor = glm::vec4(0)});
}

void DepthBlur::end(float radius, const PassDesc& pass) {
    const glm::vec2 reach = radius / viewport_.size;
    device_.beginPass({.target = &*blurredAcross_});
    shader_->set("uImage", layer_->texture());
    shader_->set("uReach", glm::vec2(reach.x, 0));
    device_.drawCover(*shader_);

    device_.beginPass(pass);
    device_.setViewport(viewport_);
    shader_->set("uImage", blurredAcross_->texture());
    shader_->set("uReach", glm::vec2(0, reach.y));
    device_.drawCover(*shader_, {.depth = Depth::Ignore, .blend = true});
}

} // namespace kiln
