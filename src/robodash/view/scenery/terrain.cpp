#include "robodash/view/scenery/terrain.h"

#include "engine/gfx/gpu_assets.h"

namespace robodash {
namespace {

// In metres: the side of the ground's texture.
constexpr int tileSize = 8;

void addVisible(kiln::SpriteBatch& batch, const kiln::Camera2d& camera,
                std::span<const kiln::Sprite> sprites) {
    const kiln::Rect view = kiln::Rect::around(camera.center, camera.size);
    for (const kiln::Sprite& sprite : sprites) {
        if (view.grown(std::max(sprite.frame.size.x, sprite.frame.size.y)).contains(sprite.position)) {
            batch.add(sprite);
        }
    }
}

} // namespace

Terrain::Terrain(kiln::Device& device, kiln::AssetCache& assets, const Art& art)
    : device_(device), art_(art),
      shader_(assets.get("shaders/robodash/ground.glsl", kiln::shaderKind(device))),
      mesh_(device.createMesh({.vertexBytes = sizeof(glm::vec2),
                               .fields = {{kiln::Attribute::Position, kiln::Component::Float, 2}}})) {}

void Terrain::show(const Stage& stage, glm::ivec2 origin) {
    std::vector<glm::vec2> vertices;
    for (const Mass& mass : stage.section.masses) {
        for (std::size_t index = 1; index < mass.columns.size(); ++index) {
            const Column& left = mass.columns[index - 1];
            const Column& right = mass.columns[index];
            vertices.insert(vertices.end(), {{left.x, left.bottom},
                                             {right.x, right.bottom},
                                             {right.x, right.top},
                                             {left.x, left.bottom},
                                             {right.x, right.top},
                                             {left.x, left.top}});
        }
    }
    mesh_.upload(std::as_bytes(std::span(vertices)));
    dressing_ = dress(stage, origin, art_);
    pits_ = stage.section.pits;
    textureOrigin_ = origin % tileSize;
}

void Terrain::drawBehind(kiln::SpriteBatch& batch, const kiln::Camera2d& camera) const {
    addVisible(batch, camera, dressing_.behind);
    // A pit fades into darkness, so it is never taken for a way down.
    constexpr float fade = 4.5F;
    constexpr float dark = 2.5F;
    constexpr float depth = 60;
    for (const Span& pit : pits_) {
        batch.add({.position = pit.at(0.5F) + glm::vec2(0, dark + fade / 2),
                   .scale = {pit.width, fade},
                   .color = kiln::faded(ink::dark, 0),
                   .bottomColor = ink::dark});
        batch.add({.position = pit.at(0.5F) + glm::vec2(0, dark - depth / 2),
                   .scale = {pit.width, depth},
                   .color = ink::dark});
    }
}

void Terrain::drawGround(kiln::SpriteBatch& batch, const kiln::Camera2d& camera) const {
    batch.flush();
    shader_->set("uCamera", glm::vec4(camera.center, 2.0F / camera.size));
    shader_->set("uTile", glm::vec3(textureOrigin_, tileSize));
    shader_->set("uImage", *art_.zone.ground);
    device_.draw(*shader_, mesh_, {.depth = kiln::Depth::Ignore, .cullBackFaces = false});
    addVisible(batch, camera, dressing_.over);
}

} // namespace robodash
