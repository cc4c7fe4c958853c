#include "lava/view/render/lighting.h"

#include "lava/sim/directions.h"

#include <glm/gtc/matrix_transform.hpp>

namespace lava {
namespace {

// In metres; as in shaders/lava/lamps.glsl.
constexpr float lampNearPlane = 0.15F;
// One flat map cannot cover a half space.
constexpr float widestSpotSpread = kiln::radians(80);

// GLSL ES cannot index an array of samplers by a variable.
using SlotNames = std::array<std::string_view, maxShadowedLamps>;
constexpr SlotNames pointMapNames = {"uPointMap0", "uPointMap1", "uPointMap2", "uPointMap3"};
constexpr SlotNames spotMapNames = {"uSpotMap0", "uSpotMap1", "uSpotMap2", "uSpotMap3"};
constexpr SlotNames spotMatrixNames = {"uSpotMatrix0", "uSpotMatrix1", "uSpotMatrix2", "uSpotMatrix3"};

struct CubeFaceAxes {
    glm::vec3 ahead;
    glm::vec3 top;
};
constexpr std::array<CubeFaceAxes, kiln::cubeFaces> cubeFaceAxes = {{{{1, 0, 0}, {0, -1, 0}},
                                                                     {{-1, 0, 0}, {0, -1, 0}},
                                                                     {{0, 1, 0}, {0, 0, 1}},
                                                                     {{0, -1, 0}, {0, 0, -1}},
                                                                     {{0, 0, 1}, {0, -1, 0}},
                                                                     {{0, 0, -1}, {0, -1, 0}}}};

glm::mat4 lampMatrix(const Lamp& lamp, float spread, const CubeFaceAxes& axes) {
    return glm::perspective(2 * spread, 1.0F, lampNearPlane, lamp.range) *
           glm::lookAt(lamp.position, lamp.position + axes.ahead, axes.top);
}

kiln::RenderTarget createShadowMap(kiln::Device& device, int side, kiln::Filter filter = kiln::Filter::Linear,
                                   bool cube = false) {
    return device.createRenderTarget(
        {.size = {side, side}, .color = false, .coarse = true, .cube = cube, .filter = filter});
}

/// As shaders/lava/lamps.glsl takes them.
struct PackedLamps {
    explicit PackedLamps(std::span<const Lamp> lamps) {
        for (std::size_t index = 0; index < lamps.size(); ++index) {
            const Lamp& lamp = lamps[index];
            spheres[index] = {lamp.position, 1 / lamp.range};
            colors[index] = {lamp.color, 0};
            cones[index] = {lamp.direction, std::cos(lamp.spread)};
        }
    }

    std::array<glm::vec4, maxLamps> spheres{};
    std::array<glm::vec4, maxLamps> colors{};
    std::array<glm::vec4, maxLamps> cones{};
};

// A small screen could not show what a fine map holds.
int sunMapSideFor(const RenderLevel& level, glm::ivec2 screen) {
    if (screen.y > 400) {
        return level.sunMapSide;
    }
    return level.sunMapSide / (screen.y > 200 ? 2 : 4);
}

} // namespace

Lighting::Lighting(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level,
                   SolidShaders shaders)
    : device_(device), level_(level), shaders_(std::move(shaders)),
      depthShader_(loadShader(device, assets, "shadow")),
      sunMap_(createShadowMap(device, sunMapSideFor(level, device.screenSize()))) {
    for (int slot = 0; slot < level.shadowedLamps; ++slot) {
        spotMaps_.push_back(createShadowMap(device, level.spotMapSide, level.lampMapFilter));
        pointMaps_.push_back(createShadowMap(device, level.pointMapSide, level.lampMapFilter, true));
    }
}

void Lighting::drawShadows(const Scenery& scenery, const Daylight& daylight, std::span<const View> views,
                           Solids& solids) {
    points_.clear();
    for (const PointLight& light : scenery.lights) {
        points_.add(
            {.position = light.position, .range = light.radius, .color = light.color, .owner = light.owner});
    }
    spots_.clear();
    for (const SpotLight& light : scenery.spotLights) {
        spots_.add({light.position, light.range, light.color, light.direction,
                    std::clamp(light.spread, 0.02F, widestSpotSpread), light.owner});
    }
    points_.chooseShadowed(views, level_.shadowedLamps);
    spots_.chooseShadowed(views, level_.shadowedLamps);

    drawSun(daylight, solids);
    drawSpots(solids);
    drawPoints(solids);
}

// One box around the whole arena, so that a single map serves every view. It grows in steps, since each
// change makes the shadows' edges jump.
void Lighting::drawSun(const Daylight& daylight, Solids& solids) {
    const int side = sunMapSideFor(level_, device_.screenSize());
    if (sunMap_.size().x != side) {
        sunMap_ = createShadowMap(device_, side);
    }
    const float reach = std::clamp(2 * std::ceil(solids.arenaReach() / 2) + 2, 16.0F, 48.0F);
    const glm::mat4 matrix = glm::ortho(-reach, reach, -reach, reach, -2 * reach, 2 * reach) *
                             glm::lookAt(glm::vec3(0), -daylight.toLight, up);
    device_.beginPass({.target = &sunMap_, .clearColor = glm::vec4(0)});
    solids.drawShadows(*depthShader_, {.viewProjection = matrix, .withRocks = true});

    shaders_.set("uSunMap", sunMap_.texture());
    shaders_.set("uSunMatrix", matrix);
    shaders_.set("uSunTexel", glm::vec2(1, 2 * reach) / static_cast<float>(side));
    shaders_.set("uToLight", daylight.toLight);
    shaders_.set("uDirectLight", daylight.direct);
    shaders_.set("uSkyLight", daylight.ambient);
}

void Lighting::drawSpots(Solids& solids) {
    for (std::size_t slot = 0; slot < spotMaps_.size(); ++slot) {
        shaders_.set(spotMapNames[slot], spotMaps_[slot].texture());
    }
    for (std::size_t slot = 0; slot < spots_.shadowed().size(); ++slot) {
        const Lamp& lamp = spots_.shadowed()[slot];
        const glm::vec3 top = std::abs(lamp.direction.y) < 0.9F ? up : glm::vec3(1, 0, 0);
        const glm::mat4 matrix = lampMatrix(lamp, lamp.spread, {lamp.direction, top});
        device_.beginPass({.target = &spotMaps_[slot], .clearColor = glm::vec4(0)});
        solids.drawShadows(*depthShader_, {matrix, lamp.owner});
        shaders_.set(spotMatrixNames[slot], matrix);
    }
}

void Lighting::drawPoints(Solids& solids) {
    for (std::size_t slot = 0; slot < pointMaps_.size(); ++slot) {
        shaders_.set(pointMapNames[slot], pointMaps_[slot].texture());
    }
    for (std::size_t slot = 0; slot < points_.shadowed().size(); ++slot) {
        const Lamp& lamp = points_.shadowed()[slot];
        for (int face = 0; face < kiln::cubeFaces; ++face) {
            device_.beginPass({.target = &pointMaps_[slot], .clearColor = glm::vec4(0), .face = face});
            solids.drawShadows(*depthShader_,
                               {lampMatrix(lamp, kiln::pi / 4, cubeFaceAxes[face]), lamp.owner});
        }
    }
}

SolidShaders::Use Lighting::setLamps(const View& view) {
    const PackedLamps points(points_.chooseFor(view, level_.pointLights));
    shaders_.set("uPointSpheres", std::span(points.spheres).first(level_.pointLights));
    shaders_.set("uPointColors", std::span(points.colors).first(level_.pointLights));

    const PackedLamps spots(spots_.chooseFor(view, level_.spotLights));
    shaders_.set("uSpotSpheres", std::span(spots.spheres).first(level_.spotLights));
    shaders_.set("uSpotColors", std::span(spots.colors).first(level_.spotLights));
    shaders_.set("uSpotCones", std::span(spots.cones).first(level_.spotLights));
    return spots_.anyShowsIn(view) ? SolidShaders::Ground : SolidShaders::GroundWithoutSpots;
}

} // namespace lava
