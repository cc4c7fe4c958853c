#include "lava/view/render/line_layer.h"

#if KILN_DEBUG_VIEW
namespace lava {

LineLayer::LineLayer(kiln::Device& device, kiln::AssetCache& assets)
    : device_(device), shader_(loadShader(device, assets, "line")),
      mesh_(device.createMesh(
          {.vertexBytes = sizeof(Vertex),
           .fields = {{kiln::Attribute::Position, kiln::Component::Float, 3, offsetof(Vertex, position)},
                      {kiln::Attribute::Color, kiln::Component::Byte, 4, offsetof(Vertex, color)}},
           .streamed = true})) {
    vertices_.reserve(2 * maxLines);
}

void LineLayer::draw(std::span<const Line> lines, std::span<const View> views) {
    if (lines.empty()) {
        return;
    }
    vertices_.clear();
    for (const Line& line : lines.first(std::min(lines.size(), maxLines))) {
        const glm::u8vec4 color = kiln::toBytes(line.color);
        vertices_.push_back({line.from, color});
        vertices_.push_back({line.to, color});
    }
    mesh_.upload(std::as_bytes(std::span(vertices_)));
    for (const View& view : views) {
        device_.setViewport(view.camera.viewport);
        shader_->set("uViewProjection", view.camera.viewProjection());
        device_.draw(*shader_, mesh_, {.depth = kiln::Depth::Ignore, .blend = true, .lines = true});
    }
    device_.setViewport({.size = device_.screenSize()});
}

} // namespace lava
#endif
