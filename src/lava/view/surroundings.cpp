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
kiln::Mesh buildSea(kiln::Device& device, int half) {
    constexpr float reach = 660;
    const auto cells = static_cast<float>(half);
    const float finest = 3.2F * std::sqrt(20 / cells);
    const auto corner = [&](int column, int row) {
        kiln::Random random((column + half) * 1000 + row + half);
        const glm::vec2 cell{static_cast<float>(column) + random.between(-0.3F, 0.3F),
                             static_cast<float>(row) + random.between(-0.3F, 0.3F)};
        const float outward = std::max(std::abs(cell.x), std::abs(cell.y)) / cells;
        return raised(cell * glm::mix(finest, reach / cells, std::pow(outward, 6.0F)), random.between(0, 1));
    };
    // Two vertices at each corner, since each triangle must end on one of its own.
    const int side = 2 * half + 1;
    std::vector<SeaVertex> vertices;
    for (int index = 0; index < 2 * side * side; ++index) {
        vertices.push_back({corner(index / 2 % side - half, index / 2 / side - half)});
    }
    std::vector<std::uint32_t> indices;
    const auto addFacet = [&](int first, int second, int last) {
        vertices[last].facet =
            flat(vertices[first].position + vertices[second].position + vertices[last].position) / 3.0F;
        for (const int index : {first, second, last}) {
            indices.push_back(index);
        }
    };
    for (int cell = 0; cell < (side - 1) * (side - 1); ++cell) {
        const int front = 2 * (cell / (side - 1) * side + cell % (side - 1));
        const int back = front + 2 * side;
        addFacet(back, back + 2, front);
        addFacet(back + 2, front + 2, front + 1);
    }
    kiln::Mesh mesh = device.createMesh(
        {.vertexBytes = sizeof(SeaVertex),
         .fields = {{kiln::Attribute::Position, kiln::Component::Float, 3, offsetof(SeaVertex, position)},
                    {kiln::Attribute::TexCoord, kiln::Component::Float, 2, offsetof(SeaVertex, facet)}}});
    mesh.upload(std::as_bytes(std::span(vertices)));
    mesh.uploadIndices(indices);
    return mesh;
}

} // namespace

Surroundings::Surroundings(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level)
    : device_(device), dayShader_(loadShader(device, assets, "sky")),
      nightShader_(loadShader(device, assets, "sky", {{"NIGHT", 1}})),
      lavaShader_(loadShader(device, assets, "lava")), sea_(buildSea(device, level.seaCells)),
      noise_(createNoiseTexture(device)), stars_(createStarMap(device, level.starMapSide)),
      skyTable_(device.createTexture({.size = {SkyTable::columns, SkyTable::rows}})) {}

void Surroundings::prepare(const Scenery& scenery, const SolidShaders& solidShaders) {
    if (hour_ != scenery.hour) {
        setHour(scenery.hour);
    }
    for (int use = 0; use < SolidShaders::UseCount; ++use) {
        setAir(solidShaders[static_cast<SolidShaders::Use>(use)], scenery);
    }
    solidShaders.set("uToSun", daylight_.toSun);
    solidShaders.set("uCloudLit", daylight_.cloudLit);
    solidShaders.set("uCloudShade", daylight_.cloudShade);

    setAir(*lavaShader_, scenery);
    lavaShader_->set("uNoise", noise_);

    kiln::Shader& sky = skyShader();
    setAir(sky, scenery);
    sky.set("uToSun", daylight_.toSun);
    sky.set("uToMoon", daylight_.toMoon);
    sky.set("uSunDisc", daylight_.sunDisc);
    sky.set("uStars", stars_);
}

void Surroundings::setHour(float hour) {
    hour_ = hour;
    daylight_ = daylightAt(hour);
    // As clearSky in shaders/lava/air.glsl reads it.
    std::array<glm::u8vec4, std::size_t{SkyTable::columns} * SkyTable::rows> texels{};
    std::ranges::transform(daylight_.sky.texels, texels.begin(),
                           [](glm::vec4 color) { return kiln::toBytes(glm::sqrt(color / 1.5F)); });
    skyTable_.upload(std::as_bytes(std::span(texels)));
}

void Surroundings::setAir(kiln::Shader& shader, const Scenery& scenery) const {
    shader.set("uSkyTable", skyTable_);
    shader.set("uSunBearing", glm::normalize(flat(daylight_.toSun)));
    shader.set("uNight", daylight_.night);
    shader.set("uLavaLevel", scenery.lavaLevel);
    shader.set("uTime", std::fmod(scenery.seconds, timeWrap));
}

void Surroundings::draw(const kiln::Camera& camera) {
    lavaShader_->set("uViewProjection", camera.viewProjection());
    lavaShader_->set("uEye", camera.position);
    device_.draw(*lavaShader_, sea_, {.cullBackFaces = false});

    kiln::Shader& sky = skyShader();
    sky.set("uViewRight", camera.rotation * glm::vec3(camera.spread().x, 0, 0));
    sky.set("uViewUp", camera.rotation * glm::vec3(0, camera.spread().y, 0));
    sky.set("uViewForward", camera.rotation * glm::vec3(0, 0, -1));
    device_.drawCover(sky, {.depth = kiln::Depth::Test});
}

} // namespace lava
