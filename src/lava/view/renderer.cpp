#include "lava/view/renderer.h"

#include "engine/gfx/gpu_assets.h"
#include "lava/view/noise_texture.h"

#include <glm/gtc/matrix_transform.hpp>

namespace lava {
namespace {

using kiln::Attribute;
using kiln::Component;
using kiln::Depth;

// As in shaders/lava/solid.glsl.
constexpr std::size_t maxLights = 8;
constexpr float golemRim = 0.4F;
constexpr float ownHandsFieldOfView = kiln::radians(66);

int shadowMapSide(kiln::Quality quality) {
    return quality == kiln::Quality::Low ? 1024 : 2048;
}

kiln::Asset<kiln::Shader> loadShader(kiln::Device& device, kiln::AssetCache& assets, std::string_view name) {
    return assets.get(kiln::concat("shaders/lava/", name, ".glsl"), kiln::shaderKind(device));
}

// One box around the whole arena, so that a single map serves every view.
glm::mat4 sunMatrix(glm::vec3 toLight, float arenaRadius) {
    const float reach = arenaRadius + 4;
    return glm::ortho(-reach, reach, -reach, reach, -2 * reach, 2 * reach) *
           glm::lookAt(glm::vec3(0), -toLight, up);
}

} // namespace

Renderer::Renderer(kiln::Device& device, kiln::AssetCache& assets, kiln::Quality quality)
    : device_(device), assets_(assets), quality_(quality), solidShader_(loadShader(device, assets, "solid")),
      shadowShader_(loadShader(device, assets, "shadow")), lavaShader_(loadShader(device, assets, "lava")),
      skyShader_(loadShader(device, assets, "sky")), spriteShader_(loadShader(device, assets, "sprite")),
      presentShader_(loadShader(device, assets, "present")), meshes_(buildMeshes(device, assets)),
      noise_(createNoiseTexture(device)),
      shadowMap_(device.createRenderTarget({.size = glm::ivec2(shadowMapSide(quality)), .color = false})),
      poses_(device),
      spriteMesh_(device.createMesh(
          {.vertexBytes = sizeof(SpriteVertex),
           .fields = {{Attribute::Position, Component::Float, 3, offsetof(SpriteVertex, position)},
                      {Attribute::Normal, Component::Float, 3, offsetof(SpriteVertex, normal)},
                      {Attribute::Color, Component::Byte, 4, offsetof(SpriteVertex, color)},
                      {Attribute::Extra, Component::Float, 4, offsetof(SpriteVertex, shape)}},
           .streamed = true})) {}

void Renderer::setArena(const Arena& arena) {
    arenaMesh_ = buildArenaMesh(device_, assets_, arena);
    arenaRadius_ = arena.radius();
}

void Renderer::reloadModels() {
    meshes_ = buildMeshes(device_, assets_);
}

void Renderer::draw(const Scenery& scenery, std::span<const View> views) {
    if (!picture_ || picture_->size() != device_.screenSize()) {
        picture_ = device_.createRenderTarget(
            {.size = device_.screenSize(), .multisampled = quality_ != kiln::Quality::Low});
    }
    uploadPoses(scenery);
    uploadSprites(scenery.sprites);
    setFrameUniforms(scenery, daylightAt(scenery.hour));
    drawShadows();

    device_.beginPass({.target = &*picture_, .clearColor = glm::vec4(0, 0, 0, 1)});
    for (const View& view : views) {
        drawView(view);
    }
    picture_->resolve();

    device_.beginPass({});
    presentShader_->set("uPicture", picture_->texture());
    device_.drawCover(*presentShader_);
}

void Renderer::uploadPoses(const Scenery& scenery) {
    poses_.clear();
    layout_ = {.backdrop = poses_.add(std::array{Pose{}}), .pieces = poses_.add(scenery.pieces)};
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (const std::optional<GolemPoses>& golem = scenery.golems[seat]) {
            layout_.golems[seat] = poses_.add(golem->body);
            layout_.ownHands[seat] = poses_.add(golem->ownHands);
        }
    }
    layout_.rocks = poses_.add(scenery.rocks);
    layout_.chunks = poses_.add(scenery.chunks);
    poses_.upload();
}

void Renderer::uploadSprites(std::span<const Sprite> sprites) {
    constexpr std::array<glm::vec2, 6> corners = {{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
    spriteVertices_.clear();
    for (const Sprite& sprite : sprites) {
        for (const glm::vec2 corner : corners) {
            spriteVertices_.push_back({sprite.position,
                                       sprite.normal,
                                       kiln::toBytes(sprite.color),
                                       {corner, sprite.radius, sprite.ringWidth}});
        }
    }
    spriteMesh_.upload(std::as_bytes(std::span(spriteVertices_)));
}

void Renderer::setFrameUniforms(const Scenery& scenery, const Daylight& daylight) {
    const glm::mat4 sun = sunMatrix(daylight.toLight, arenaRadius_);
    for (kiln::Shader* shader : {&*solidShader_, &*shadowShader_}) {
        shader->set("uPoses", poses_.texture());
        shader->set("uSunMatrix", sun);
    }
    for (kiln::Shader* shader : {&*solidShader_, &*lavaShader_, &*skyShader_}) {
        shader->set("uHorizonColor", daylight.horizon);
        shader->set("uLavaLevel", scenery.lavaLevel);
        shader->set("uTime", std::fmod(scenery.seconds, timeWrap));
        shader->set("uNoise", noise_);
    }
    solidShader_->set("uShadowMap", shadowMap_.texture());
    solidShader_->set("uToSun", daylight.toLight);
    solidShader_->set("uSunColor", daylight.direct);
    solidShader_->set("uSkyLight", daylight.ambient);
    setLights(scenery.lights);

    skyShader_->set("uSkyColor", daylight.sky);
    skyShader_->set("uZenithColor", daylight.zenith);
    skyShader_->set("uCloudColor", daylight.cloud);
    skyShader_->set("uToDisc", daylight.toDisc);
    skyShader_->set("uDiscColor", daylight.disc);
    skyShader_->set("uStars", daylight.stars);
}

void Renderer::setLights(std::span<const PointLight> lights) {
    constexpr std::array<std::size_t, 3> mostByQuality = {2, 6, maxLights};
    const std::size_t count = std::min(lights.size(), mostByQuality[static_cast<int>(quality_)]);
    std::array<glm::vec4, maxLights> spheres{};
    std::array<glm::vec4, maxLights> colors{};
    for (std::size_t index = 0; index < count; ++index) {
        spheres[index] = {lights[index].position, lights[index].radius};
        colors[index] = {lights[index].color, 0};
    }
    solidShader_->set("uLightCount", static_cast<int>(count));
    solidShader_->set("uLightSpheres", spheres);
    solidShader_->set("uLightColors", colors);
}

void Renderer::drawShadows() {
    device_.beginPass({.target = &shadowMap_, .clearColor = glm::vec4(0)});
    drawPosed(*shadowShader_, arenaMesh_->mesh, layout_.pieces, {.vertexCount = arenaMesh_->shadowVertices});
    for (int seat = 0; seat < maxSeats; ++seat) {
        drawPosed(*shadowShader_, meshes_.golems[seat], layout_.golems[seat]);
    }
    drawPosed(*shadowShader_, meshes_.rock, layout_.rocks, {.instances = layout_.rocks.count});
}

// Nearest first, so that the costly lava and sky are shaded only where they show.
void Renderer::drawView(const View& view) {
    const kiln::Camera& camera = view.camera;
    device_.setViewport(camera.viewport);
    const glm::mat4 viewProjection = camera.viewProjection();
    for (kiln::Shader* shader : {&*solidShader_, &*lavaShader_, &*spriteShader_}) {
        shader->set("uViewProjection", viewProjection);
        shader->set("uEye", camera.position);
    }
    drawSolids(view);
    device_.draw(*lavaShader_, meshes_.lava, {.cullBackFaces = false});

    skyShader_->set("uViewRight", camera.rotation * glm::vec3(camera.spread().x, 0, 0));
    skyShader_->set("uViewUp", camera.rotation * glm::vec3(0, camera.spread().y, 0));
    skyShader_->set("uViewForward", camera.rotation * glm::vec3(0, 0, -1));
    device_.drawCover(*skyShader_, {.depth = Depth::Test});

    device_.draw(*spriteShader_, spriteMesh_, {.depth = Depth::Test, .blend = true, .cullBackFaces = false});
}

void Renderer::drawSolids(const View& view) {
    kiln::Shader& shader = *solidShader_;
    shader.set("uRim", golemRim);
    if (view.seat != noSeat) {
        // The hands have their own lens, which keeps them in a shallow view, and no shadow, being inside one.
        kiln::Camera lens = view.camera;
        lens.fieldOfView = std::max(lens.fieldOfView, ownHandsFieldOfView);
        shader.set("uViewProjection", lens.viewProjection());
        shader.set("uShadowTexel", 0.0F);
        drawPosed(shader, meshes_.ownHands, layout_.ownHands[view.seat]);
        shader.set("uViewProjection", view.camera.viewProjection());
    }
    shader.set("uShadowTexel", 1 / static_cast<float>(shadowMap_.size().x));
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (seat != view.seat) {
            drawPosed(shader, meshes_.golems[seat], layout_.golems[seat]);
        }
    }
    drawPosed(shader, meshes_.rock, layout_.rocks, {.instances = layout_.rocks.count});
    drawPosed(shader, meshes_.chunk, layout_.chunks, {.instances = layout_.chunks.count});
    shader.set("uRim", 0.0F);
    drawPosed(shader, arenaMesh_->mesh, layout_.pieces);
    drawPosed(shader, meshes_.backdrop, layout_.backdrop);
}

void Renderer::drawPosed(kiln::Shader& shader, const kiln::Mesh& mesh, PoseTable::Rows rows,
                         kiln::DrawDesc desc) {
    if (rows.count > 0) {
        shader.set("uFirstPose", rows.first);
        device_.draw(shader, mesh, desc);
    }
}

} // namespace lava
