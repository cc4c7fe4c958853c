#include "lava/view/surroundings.h"

#include "engine/core/random.h"
#include "lava/sim/directions.h"
#include "lava/view/noise_texture.h"
#include "lava/view/star_map.h"

namespace lava {
namespace {

struct SeaVertex {
    /// y is a random number from 0 to 1.
    glm::vec3 position{};
    /// The middle of its triangle.
    glm::vec2 facet{};
};

// A jittered grid that is fine under the arena and coarse toward the horizon.
kiln::Mesh buildSea(kiln::Device& device) {
    constexpr int half = 20;
    const auto corner = [](int column, int row) {
        kiln::Random random((column + half) * 1000 + row + half);
        const glm::vec2 cell{static_cast<float>(column) + random.between(-0.3F, 0.3F),
                             static_cast<float>(row) + random.between(-0.3F, 0.3F)};
        const float outward = std::max(std::abs(cell.x), std::abs(cell.y)) / half;
        return raised(cell * (3.2F + 30 * std::pow(outward, 6.0F)), random.between(0, 1));
    };
    std::vector<SeaVertex> vertices;
    const auto addFacet = [&vertices](glm::vec3 first, glm::vec3 second, glm::vec3 third) {
        const glm::vec2 middle = flat(first + second + third) / 3.0F;
        vertices.insert(vertices.end(), {{first, middle}, {second, middle}, {third, middle}});
    };
    for (int row = -half; row < half; ++row) {
        for (int column = -half; column < half; ++column) {
            addFacet(corner(column, row), corner(column, row + 1), corner(column + 1, row + 1));
            addFacet(corner(column + 1, row + 1), corner(column + 1, row), corner(column, row));
        }
    }
    kiln::Mesh mesh = device.createMesh(
        {.vertexBytes = sizeof(SeaVertex),
         .fields = {{kiln::Attribute::Position, kiln::Component::Float, 3, offsetof(SeaVertex, position)},
                    {kiln::Attribute::TexCoord, kiln::Component::Float, 2, offsetof(SeaVertex, facet)}}});
    mesh.upload(std::as_bytes(std::span(vertices)));
    return mesh;
}

} // namespace

Surroundings::Surroundings(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level)
    : device_(device), skyShader_(loadShader(device, assets, "sky")),
      lavaShader_(loadShader(device, assets, "lava")), sea_(buildSea(device)),
      noise_(createNoiseTexture(device)), stars_(createStarMap(device, level.starMapSide)),
      skyTable_(device.createTexture(
          {.size = {SkyTable::columns, SkyTable::rows}, .format = kiln::Format::Rgba16F})) {}

void Surroundings::prepare(const Scenery& scenery) {
    if (std::exchange(hour_, scenery.hour) != scenery.hour) {
        daylight_ = daylightAt(scenery.hour);
        skyTable_.upload(std::as_bytes(std::span(daylight_.sky.texels)));
    }
    seconds_ = std::fmod(scenery.seconds, timeWrap);
    lavaLevel_ = scenery.lavaLevel;
    for (kiln::Shader* shader : {&*lavaShader_, &*skyShader_}) {
        setAir(*shader);
        shader->set("uNoise", noise_);
    }
    skyShader_->set("uToSun", daylight_.toSun);
    skyShader_->set("uToMoon", daylight_.toMoon);
    skyShader_->set("uSunDisc", daylight_.sunDisc);
    skyShader_->set("uCloudLit", daylight_.cloudLit);
    skyShader_->set("uCloudShade", daylight_.cloudShade);
    skyShader_->set("uStars", stars_);
}

void Surroundings::setAir(kiln::Shader& shader) const {
    shader.set("uSkyTable", skyTable_);
    shader.set("uSunBearing", glm::normalize(flat(daylight_.toSun)));
    shader.set("uNight", daylight_.night);
    shader.set("uLavaLevel", lavaLevel_);
    shader.set("uTime", seconds_);
}

void Surroundings::draw(const kiln::Camera& camera) {
    lavaShader_->set("uViewProjection", camera.viewProjection());
    lavaShader_->set("uEye", camera.position);
    device_.draw(*lavaShader_, sea_, {.cullBackFaces = false});

    skyShader_->set("uViewRight", camera.rotation * glm::vec3(camera.spread().x, 0, 0));
    skyShader_->set("uViewUp", camera.rotation * glm::vec3(0, camera.spread().y, 0));
    skyShader_->set("uViewForward", camera.rotation * glm::vec3(0, 0, -1));
    device_.drawCover(*skyShader_, {.depth = kiln::Depth::Test});
}

} // namespace lava
