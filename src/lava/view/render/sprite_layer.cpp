#include "lava/view/render/sprite_layer.h"

namespace lava {

SpriteLayer::SpriteLayer(kiln::Device& device, kiln::AssetCache& assets)
    : device_(device), shader_(loadShader(device, assets, "sprite")),
      mesh_(device.createMesh(
          {.vertexBytes = sizeof(Vertex),
           .fields = {{kiln::Attribute::Position, kiln::Component::Float, 3, offsetof(Vertex, position)},
                      {kiln::Attribute::Normal, kiln::Component::Float, 3, offsetof(Vertex, normal)},
                      {kiln::Attribute::Color, kiln::Component::Byte, 4, offsetof(Vertex, color)},
                      {kiln::Attribute::Extra, kiln::Component::Float, 4, offsetof(Vertex, shape)},
                      {kiln::Attribute::TexCoord, kiln::Component::Float, 2, offsetof(Vertex, manner)}},
           .streamed = true})) {
    vertices_.reserve(2048);
}

void SpriteLayer::prepare(std::span<const Sprite> sprites) {
    constexpr std::array<glm::vec2, 6> corners = {{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
    vertices_.clear();
    for (const Sprite& sprite : sprites) {
        for (const glm::vec2 corner : corners) {
            vertices_.push_back({sprite.position,
                                 sprite.normal,
                                 kiln::toBytes(sprite.color),
                                 {corner, sprite.radius, sprite.ringWidth},
                                 {sprite.length, sprite.shy ? 1 : 0}});
        }
    }
    mesh_.upload(std::as_bytes(std::span(vertices_)));
}

void SpriteLayer::draw(const kiln::Camera& camera) {
    shader_->set("uViewProjection", camera.viewProjection());
    shader_->set("uEye", camera.position);
    device_.draw(*shader_, mesh_, {.depth = kiln::Depth::Test, .blend = true, .cullBackFaces = false});
}

} // namespace lava
