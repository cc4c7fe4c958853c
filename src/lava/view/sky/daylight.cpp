#include "lava/view/sky/daylight.h"

#include <glm/exponential.hpp>

namespace lava {
namespace {

constexpr glm::vec3 moonlight(0.22F, 0.40F, 0.74F);
constexpr glm::vec3 nightAmbient(0.12F, 0.17F, 0.44F);
constexpr glm::vec3 nightZenith(0.003F, 0.008F, 0.045F);
constexpr glm::vec3 nightHorizon(0.035F, 0.018F, 0.115F);
constexpr glm::vec3 nightCloud(0.04F, 0.03F, 0.08F);
constexpr glm::vec3 lavaSkyglow(0.50F, 0.065F, 0.025F);

float luminanceOf(glm::vec3 color) {
    return glm::dot(color, glm::vec3(0.25F, 0.6F, 0.15F));
}

/// Raises the ratios between the channels to a power, and keeps the brightest channel.
glm::vec3 deepened(glm::vec3 color, float power) {
    const float peak = std::max({color.r, color.g, color.b, 1e-9F});
    return glm::pow(color / peak, glm::vec3(power)) * peak;
}

glm::vec3 meanSkyLight(SkyTable& sky) {
    glm::vec4 sum(0);
    for (int row = 0; row < SkyTable::rows; ++row) {
        for (int column = 0; column < SkyTable::columns; ++column) {
            sum += sky.at(column, row) * static_cast<float>(row + 1);
        }
    }
    return glm::vec3(sum) / sum.a;
}

// Light scattered once makes a pale twilight. This stands in for the rest: the ozone layer turns the high sky
// blue, ash turns the low sky gold toward the sun, and the band between them is rose.
glm::vec3 gradedForDusk(glm::vec3 color, glm::vec3 ray) {
    const float sunward = glm::smoothstep(-0.2F, 1.0F, ray.x);
    const float aloft = glm::smoothstep(0.0F, 0.45F + 0.3F * sunward, ray.y);
    const glm::vec3 low = glm::mix(glm::vec3(1.1F, 0.6F, 1), glm::vec3(1.45F, 0.8F, 0.1F), sunward);
    const glm::vec3 rose = glm::mix(glm::vec3(1), glm::vec3(1.15F, 0.68F, 1.1F), 4 * aloft * (1 - aloft));
    return color * glm::mix(low, glm::vec3(0.22F, 0.42F, 1.35F), aloft) * rose;
}

glm::vec3 veiled(glm::vec3 color, float height, float daytime, const Climate& climate) {
    const float aloft = 1 - std::exp(-4 * height);
    const glm::vec3 veil = glm::mix(glm::mix(climate.night.low, climate.night.high, aloft),
                                    glm::mix(climate.day.low, climate.day.high, aloft), daytime);
    return glm::mix(color, veil,
                    climate.veil * (climate.roofed ? 1 - glm::smoothstep(0.75F, 0.9F, height) : 1));
}

SkyTable skyAsShown(float sunHeight, float night, const Climate& climate) {
    SkyTable sky = night < 1 ? scatterSunlight(sunHeight) : SkyTable{};
    // The eye adapts to twilight.
    const float exposure = glm::mix(9.0F, 2.9F, glm::smoothstep(-0.12F, 0.6F, sunHeight)) * (1 - night);
    const float dusk = 1 - glm::smoothstep(0.1F, 0.5F, sunHeight);
    for (int row = 0; row < SkyTable::rows; ++row) {
        const float height = SkyTable::rayOf(0, row).y;
        const glm::vec3 glow =
            glm::mix(nightZenith, nightHorizon, std::exp(-3.5F * height)) * dusk * (1.8F - 0.8F * night);
        const float ash = std::exp(-19 * height) * climate.skyglow;
        for (int column = 0; column < SkyTable::columns; ++column) {
            glm::vec3 color = deepened(glm::vec3(sky.at(column, row)) * exposure, 1.35F);
            color /= 1 + 0.55F * luminanceOf(color);
            const glm::vec3 byDay = color * glm::vec3(0.85F, 1, 1.05F);
            color = glm::mix(byDay, gradedForDusk(color, SkyTable::rayOf(column, row)), dusk) + glow;
            color = veiled(color, height, glm::smoothstep(-0.25F, 0.3F, sunHeight), climate);
            // Low ash, lit by the lava, ties the sky to the sea.
            color = color * glm::mix(glm::vec3(1), glm::vec3(1, 0.56F, 0.26F), ash) + lavaSkyglow * ash;
            sky.at(column, row) = {color, 1};
        }
    }
    return sky;
}

} // namespace

Daylight daylightAt(float hour, const Climate& climate) {
    const float angle = (hour - 6) / 24 * kiln::tau;
    Daylight light;
    // Tilted, so that even the noon sun casts shadows to one side.
    light.toSun = glm::normalize(glm::vec3(std::cos(angle), std::sin(angle) * 0.85F, std::sin(angle) * 0.5F));
    // Low enough to be seen without looking up.
    light.toMoon = glm::normalize(-light.toSun * glm::vec3(1, 0.3F, 1));
    const float height = light.toSun.y;
    light.night = glm::smoothstep(0.04F, 0.36F, -height);
    light.sky = skyAsShown(height, light.night, climate);

    const glm::vec3 sunlight = sunlightThroughAir(height);
    const glm::vec3 sunHue = sunlight / sunlight.r;
    light.sunDisc = deepened(sunHue, 0.5F) * glm::smoothstep(-0.2F, -0.05F, height);

    // The moon takes over while the direct light is dimmed, so that the shadows do not jump.
    constexpr float handOver = -0.16F;
    const glm::vec3 toDisc = height > handOver ? light.toSun : -light.toSun;
    const float strength = glm::smoothstep(0.0F, 0.13F, std::abs(height - handOver));
    light.toLight =
        glm::normalize(glm::vec3(toDisc.x, std::max(toDisc.y, climate.roofed ? 1.6F : 0.5F), toDisc.z));
    const glm::vec3 sun = glm::mix(deepened(sunHue, 0.5F), glm::vec3(1, 0.86F, 0.56F), 0.35F) *
                          glm::mix(2.0F, 1.0F, glm::smoothstep(0.0F, 0.7F, height));
    light.direct = (height > handOver ? sun : moonlight) * strength * climate.direct;

    // The sky gives the hue. The brightness is held where a fight can be followed.
    const glm::vec3 skyLight = meanSkyLight(light.sky);
    const glm::vec3 skyHue = deepened(skyLight, 0.55F);
    const glm::vec3 ambientByDay = skyHue / luminanceOf(skyHue) * 0.3F;
    light.ambient =
        glm::mix(ambientByDay, nightAmbient, light.night) * (1.25F - 0.25F * strength) * climate.ambient;

    const float daytime = glm::smoothstep(-0.3F, 0.05F, height);
    const glm::vec3 soaked = glm::mix(deepened(sunHue, 0.6F), glm::vec3(0.8F), 0.3F) *
                             glm::mix(0.32F, 0.62F, kiln::saturate(2 * height));
    light.cloudShade = skyLight * 0.75F + glm::mix(nightCloud, soaked, daytime * daytime);
    light.cloudLit = skyLight * 0.3F + glm::mix(moonlight * 0.45F, deepened(sunHue, 0.45F) * 2.1F, daytime);
    return light;
}

} // namespace lava
