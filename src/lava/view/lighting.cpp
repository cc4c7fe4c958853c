#include "lava/view/lighting.h"

#include "lava/sim/directions.h"

#include <glm/gtc/matrix_transform.hpp>

namespace lava {
namespace {

// In metres; as in shaders/lava/lamps.glsl.
constexpr float lampNearPlane = 0.15F;
// One flat map cannot cover a half space.
constexpr float widestSpotSpread = kiln::radians(80);

// GLSL ES cannot index an array of samplers by a variable.
using SlotNames = std::array<std::string_view, maxShadowedLights>;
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

kiln::RenderTarget createShadowMap(kiln::Device& device, int side, bool cube = false) {
    return device.createRenderTarget({.size = {side, side}, .color = false, .coarse = true, .cube = cube});
}

// A small screen could not show what a fine map holds.
int sunMapSideFor(const RenderLevel& level, glm::ivec2 screen) {
    constexpr int coarsest = 512;
    const int shrink = screen.y > 400 ? 1 : (screen.y > 200 ? 2 : 4);
    return std::max(level.sunMapSide / shrink, coarsest);
}

} // namespace

Lighting::Lighting(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level)
    : device_(device), level_(level), shader_(loadShader(device, assets, "shadow")),
      sunMap_(createShadowMap(device, sunMapSideFor(level, device.screenSize()))) {
    for (int slot = 0; slot < level.shadowedLights; ++slot) {
        spotMaps_.push_back(createShadowMap(device, level.spotMapSide));
        pointMaps_.push_back(createShadowMap(device, level.pointMapSide, true));
    }
}

void Lighting::drawShadows(const Scenery& scenery, const Daylight& daylight, std::span<const View> views,
                           Solids& solids, kiln::Shader& solidShader) {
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
    points_.chooseShadowed(views, level_.shadowedLights);
    spots_.chooseShadowed(views, level_.shadowedLights);

    drawSun(daylight, solids, solidShader);
    drawSpots(solids, solidShader);
    drawPoints(solids, solidShader);
}

// One box around the whole arena, so that a single map serves every view. It grows in steps, since each
// change makes the shadows' edges jump.
void Lighting::drawSun(const Daylight& daylight, Solids& solids, kiln::Shader& solidShader) {
    const int side = sunMapSideFor(level_, device_.screenSize());
    if (sunMap_.size().x != side) {
        sunMap_ = createShadowMap(device_, side);
    }
    const float reach = std::clamp(2 * std::ceil(solids.arenaReach() / 2) + 2, 16.0F, 48.0F);
    const glm::mat4 matrix = glm::ortho(-reach, reach, -reach, reach, -2 * reach, 2 * reach) *
                             glm::lookAt(glm::vec3(0), -daylight.toLight, up);
    device_.beginPass({.target = &sunMap_, .clearColor = glm::vec4(0)});
    solids.drawShadows(*shader_, {.viewProjection = matrix, .withRocks = true});

    solidShader.set("uSunMap", sunMap_.texture());
    solidShader.set("uSunMatrix", matrix);
    solidShader.set("uSunTexel", glm::vec2(1, 2 * reach) / static_cast<float>(side));
    solidShader.set("uToSun", daylight.toLight);
    solidShader.set("uSunColor", daylight.direct);
    solidShader.set("uSkyLight", daylight.ambient);
}

void Lighting::drawSpots(Solids& solids, kiln::Shader& solidShader) {
    for (std::size_t slot = 0; slot < spotMaps_.size(); ++slot) {
        solidShader.set(spotMapNames[slot], spotMaps_[slot].texture());
    }
    for (std::size_t slot = 0; slot < spots_.shadowed().size(); ++slot) {
        const Lamp& lamp = spots_.shadowed()[slot];
        const glm::vec3 top = std::abs(lamp.direction.y) < 0.9F ? up : glm::vec3(1, 0, 0);
        const glm::mat4 matrix = lampMatrix(lamp, lamp.spread, {lamp.direction, top});
        device_.beginPass({.target = &spotMaps_[slot], .clearColor = glm::vec4(0)});
        solids.drawShadows(*shader_, {matrix, lamp.owner});
        solidShader.set(spotMatrixNames[slot], matrix);
    }
    solidShader.set("uShadowedSpots", static_cast<int>(spots_.shadowed().size()));
}

void Lighting::drawPoints(Solids& solids, kiln::Shader& solidShader) {
    for (std::size_t slot = 0; slot < pointMaps_.size(); ++slot) {
        solidShader.set(pointMapNames[slot], pointMaps_[slot].texture());
    }
    for (std::size_t slot = 0; slot < points_.shadowed().size(); ++slot) {
        const Lamp& lamp = points_.shadowed()[slot];
        for (int face = 0; face < kiln::cubeFaces; ++face) {
            device_.beginPass({.target = &pointMaps_[slot], .clearColor = glm::vec4(0), .face = face});
            solids.drawShadows(*shader_, {lampMatrix(lamp, kiln::pi / 4, cubeFaceAxes[face]), lamp.owner});
        }
    }
    solidShader.set("uShadowedPoints", static_cast<int>(points_.shadowed().size()));
}

void Lighting::setLamps(kiln::Shader& solidShader, const View& view) {
    std::array<glm::vec4, maxPointLights> spheres{};
    std::array<glm::vec4, maxPointLights> colors{};
    std::array<glm::vec4, maxPointLights> cones{};
    const auto pack = [&](std::span<const Lamp> lamps) {
        for (std::size_t index = 0; index < lamps.size(); ++index) {
            spheres[index] = {lamps[index].position, lamps[index].range};
            colors[index] = {lamps[index].color, 0};
            cones[index] = {lamps[index].direction, std::cos(lamps[index].spread)};
        }
        return static_cast<int>(lamps.size());
    };
    const int points = pack(points_.chooseFor(view, level_.pointLights));
    solidShader.set("uPointCount", points);
    solidShader.set("uPointSpheres", std::span(spheres).first(points));
    solidShader.set("uPointColors", std::span(colors).first(points));

    const int spots = pack(spots_.chooseFor(view, level_.spotLights));
    solidShader.set("uSpotCount", spots);
    solidShader.set("uSpotSpheres", std::span(spheres).first(spots));
    solidShader.set("uSpotColors", std::span(colors).first(spots));
    solidShader.set("uSpotCones", std::span(cones).first(spots));
}

} // namespace lava
