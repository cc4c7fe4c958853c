#include "engine/sprites/sprite_batch.h"

#include "engine/gfx/gpu_assets.h"

namespace kiln {

// As shaders/engine/sprite.glsl takes it apart.
static float blendOf(const Sprite& sprite) {
    return sprite.glow + (sprite.silhouette ? 2.0F : 0);
}
namespace {

// The region that the shader takes for white, whichever image is bound.
constexpr glm::vec4 plain{-1, -1, 0, 0};

} // namespace

SpriteBatch::SpriteBatch(Device& device, AssetCache& assets)
    : device_(device), shader_(assets.get("shaders/engine/sprite.glsl", shaderKind(device))),
      white_(device.createTexture({.size = {1, 1}})),
      mesh_(device.createMesh(
          {.vertexBytes = sizeof(Instance),
           .fields = {{Attribute::Position, Component::Float, 4, offsetof(Instance, placement)},
                      {Attribute::Extra, Component::Float, 4, offsetof(Instance, shape)},
                      {Attribute::TexCoord, Component::Float, 4, offsetof(Instance, region)},
                      {Attribute::Color, Component::Byte, 4, offsetof(Instance, topColor)},
                      {Attribute::Normal, Component::Byte, 4, offsetof(Instance, bottomColor)}},
           .streamed = true,
           .perInstance = true})) {
    constexpr std::array<std::uint8_t, 4> pixel = {255, 255, 255, 255};
    white_.upload(std::as_bytes(std::span(pixel)));
    instances_.reserve(4096);
}

void SpriteBatch::setCamera(const Camera2d& camera) {
    flush();
    camera_ = camera;
}

void SpriteBatch::add(const Sprite& sprite) {
    const Frame& frame = sprite.frame;
    if (frame.image != image_ && frame.image != nullptr) {
        if (image_ != nullptr) {
            flush();
        }
        image_ = frame.image;
    }
    const glm::u8vec4 color = toBytes(sprite.color);
    instances_.push_back({{sprite.position, sprite.rotation, blendOf(sprite)},
                          {frame.size * sprite.scale, frame.pivot},
                          frame.image != nullptr ? glm::vec4(frame.region.corner, frame.region.size) : plain,
                          color,
                          sprite.bottomColor ? toBytes(*sprite.bottomColor) : color});
}

void SpriteBatch::add(const Sprite& look, std::span<const Placement> placements) {
    add(look);
    Instance instance = instances_.back();
    instances_.pop_back();
    instances_.reserve(instances_.size() + placements.size());
    for (const Placement& placement : placements) {
        instance.placement = {placement.position, placement.rotation, blendOf(look)};
        instances_.push_back(instance);
    }
}

void SpriteBatch::addBackground(glm::vec4 top, glm::vec4 bottom) {
    add({.position = camera_.center, .scale = camera_.size, .color = top, .bottomColor = bottom});
}

void SpriteBatch::flush() {
    if (instances_.empty()) {
        return;
    }
    constexpr int verticesPerSprite = 6;
    mesh_.upload(std::as_bytes(std::span(instances_)));
    shader_->set("uCamera", glm::vec4(camera_.center, 2.0F / camera_.size));
    shader_->set("uImage", image_ != nullptr ? *image_ : white_);
    device_.draw(*shader_, mesh_,
                 {.depth = Depth::Ignore,
                  .blend = true,
                  .cullBackFaces = false,
                  .vertexCount = verticesPerSprite,
                  .instances = mesh_.vertexCount()});
    instances_.clear();
    image_ = nullptr;
}

} // namespace kiln
