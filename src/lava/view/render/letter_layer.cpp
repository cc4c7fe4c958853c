#include "lava/view/render/letter_layer.h"

namespace lava {
namespace {

constexpr int layersInALetter = 4;

} // namespace

LetterLayer::LetterLayer(kiln::Device& device, kiln::AssetCache& assets)
    : device_(device), shader_(loadShader(device, assets, "letter", {{"LAYERS", layersInALetter}})),
      mesh_(device.createMesh(
          {.vertexBytes = sizeof(Letter),
           .fields = {{kiln::Attribute::Position, kiln::Component::Float, 4, offsetof(Letter, corner)},
                      {kiln::Attribute::Normal, kiln::Component::Float, 3, offsetof(Letter, across)},
                      {kiln::Attribute::Extra, kiln::Component::Float, 4, offsetof(Letter, down)},
                      {kiln::Attribute::TexCoord, kiln::Component::Float, 4, offsetof(Letter, region)},
                      {kiln::Attribute::Color, kiln::Component::Float, 4, offsetof(Letter, color)}},
           .streamed = true,
           .perInstance = true})) {}

void LetterLayer::draw(std::span<const Letter> letters, const kiln::Texture& glyphs,
                       std::span<const View> views) {
    if (letters.empty()) {
        return;
    }
    device_.endScene();
    device_.beginPass({});
    mesh_.upload(std::as_bytes(letters));
    shader_->set("uGlyphs", glyphs);
    for (const View& view : views) {
        device_.setViewport(view.camera.viewport);
        shader_->set("uViewProjection", view.camera.viewProjection());
        device_.draw(*shader_, mesh_,
                     {.depth = kiln::Depth::Ignore,
                      .blend = true,
                      .vertexCount = 6 * layersInALetter,
                      .instances = static_cast<int>(letters.size())});
    }
    device_.setViewport({.size = device_.screenSize()});
}

} // namespace lava
