#include "lava/view/sky/surroundings.h"

#include "lava/sim/directions.h"
#include "lava/view/sky/noise_texture.h"
#include "lava/view/sky/sea_mesh.h"
#include "lava/view/sky/star_map.h"

namespace lava {
namespace {

// The cache keeps both through a change of quality.
kiln::Asset<kiln::Texture> getNoise(kiln::Device& device, kiln::AssetCache& assets) {
    return assets.get("noise", kiln::madeBy<kiln::Texture>([&device] { return createNoiseTexture(device); }));
}

kiln::Asset<kiln::Texture> getStars(kiln::Device& device, kiln::AssetCache& assets, int side) {
    const auto paint = [&device, side] { return createStarMap(device, side); };
    return assets.getLater(kiln::concat("stars ", side), kiln::madeBy<kiln::Texture>(paint));
}

} // namespace

Surroundings::Surroundings(kiln::Device& device, kiln::AssetCache& assets, const RenderLevel& level)
    : device_(device), dayShader_(loadShader(device, assets, "sky")),
      nightShader_(loadShader(device, assets, "sky", {{"NIGHT", 1}})),
      auroraShader_(loadShader(device, assets, "sky", {{"NIGHT", 1}, {"AURORA", 1}})),
      lavaShader_(loadShader(device, assets, "lava")), sea_(buildSea(device, level.seaCells)),
      noise_(getNoise(device, assets)), stars_(getStars(device, assets, level.starMapSide)),
      skyTable_(device.createTexture({.size = {SkyTable::columns, SkyTable::rows}})) {}

void Surroundings::prepare(const Scenery& scenery, const SolidShaders& solidShaders) {
    if (hour_ != scenery.hour || landscape_ != scenery.landscape) {
        setDaylight(scenery.hour, scenery.landscape);
    }
    for (int use = 0; use < SolidShaders::UseCount; ++use) {
        setAir(solidShaders[static_cast<SolidShaders::Use>(use)], scenery);
    }
    solidShaders.set("uToSun", daylight_.toSun);
    solidShaders.set("uCloudLit", daylight_.cloudLit);
    solidShaders.set("uCloudShade", daylight_.cloudShade);
    solidShaders.set("uBounce", climateOf(landscape_).bounce * (1 - 0.7F * daylight_.night));

    setAir(*lavaShader_, scenery);
    setSea(climateOf(landscape_));
    lavaShader_->set("uMelts", std::span<const glm::vec4>(scenery.melts));

    kiln::Shader& sky = skyShader();
    setAir(sky, scenery);
    sky.set("uToSun", daylight_.toSun);
    sky.set("uToMoon", daylight_.toMoon);
    sky.set("uSunDisc", daylight_.sunDisc);
    if (&sky != &*dayShader_) {
        sky.set("uStars", *stars_);
        sky.set("uNoise", *noise_);
    }
}

void Surroundings::setSea(const Climate& climate) const {
    lavaShader_->set("uNoise", *noise_);
    lavaShader_->set("uCrust", climate.crust);
    lavaShader_->set("uFarCrust", glm::vec4(climate.farCrust, climate.chill));
    lavaShader_->set("uCurrent", climate.current);
}

kiln::Shader& Surroundings::skyShader() const {
    return climateOf(landscape_).aurora ? *auroraShader_ : daylight_.night > 0 ? *nightShader_ : *dayShader_;
}

void Surroundings::setDaylight(float hour, Landscape landscape) {
    landscape_ = landscape;
    hour_ = hour;
    daylight_ = daylightAt(hour, climateOf(landscape));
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
    shader.set("uSight", climateOf(landscape_).sight);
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
