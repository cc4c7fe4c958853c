#include "lava/view/sky/atmosphere.h"

#include <glm/exponential.hpp>

namespace lava {
namespace {

// Lengths are in kilometres, and the coefficients are per kilometre at the ground.
constexpr float planetRadius = 6360;
constexpr float airDepth = 50;
constexpr float airScaleHeight = 8;
constexpr float ashScaleHeight = 1.2F;
constexpr glm::vec3 rayleighScattering(0.0050F, 0.0135F, 0.0350F);
constexpr float mieScattering = 0.005F;
// Ozone, spread like the air. It takes the green out of twilight and leaves violet.
constexpr glm::vec3 ozoneAbsorption(0.0016F, 0.0036F, 0.0002F);
constexpr float mieForwardness = 0.72F;
constexpr int scatterSteps = 8;

// The length of ground-level air that equals the way out to space, by an approximation of Chapman's function.
float columnToSpace(float altitude, float rayHeight, float scaleHeight) {
    const float radius = (planetRadius + altitude) / scaleHeight;
    const float level = std::sqrt(radius * kiln::pi / 2);
    const float upward = level / ((level - 1) * std::abs(rayHeight) + 1) * std::exp(-altitude / scaleHeight);
    if (rayHeight >= 0) {
        return upward * scaleHeight;
    }
    const float lowest = radius * std::sqrt(1 - rayHeight * rayHeight);
    const float density = std::exp(std::min(planetRadius / scaleHeight - lowest, 20.0F));
    return (2 * level * density - upward) * scaleHeight;
}

glm::vec3 transmittance(float air, float ash) {
    return glm::exp(-(rayleighScattering + ozoneAbsorption) * air - mieScattering * ash);
}

// A real sunset would be over in two seconds of this game's day, so the air sees the sun linger.
float lingering(float sunHeight) {
    return sunHeight * (0.16F + 0.84F * std::abs(sunHeight));
}

glm::vec3 scatterAlong(glm::vec3 ray, glm::vec3 toSun) {
    const float rise = planetRadius * ray.y;
    const float length = std::sqrt(rise * rise + airDepth * (2 * planetRadius + airDepth)) - rise;
    const float cosine = glm::dot(ray, toSun);
    const float rayleighPhase = 0.75F * (1 + cosine * cosine);
    const float spread = 1 + mieForwardness * (mieForwardness - 2 * cosine);
    const float miePhase = (1 - mieForwardness * mieForwardness) / (spread * std::sqrt(spread));

    glm::vec3 sum(0);
    glm::vec2 behind(0);
    for (int step = 0; step < scatterSteps; ++step) {
        // The steps lengthen as the air thins.
        const float share = (static_cast<float>(step) + 0.5F) / scatterSteps;
        const float distance = length * share * share;
        const float altitude = distance * (ray.y + distance / (2 * planetRadius));
        const glm::vec2 here = glm::exp(-altitude / glm::vec2(airScaleHeight, ashScaleHeight)) *
                               (2 * length * share / scatterSteps);
        const float sunHeight = std::min(lingering(toSun.y) + distance * cosine / planetRadius, 1.0F);
        const glm::vec2 crossed = behind + here / 2.0F;
        sum += transmittance(crossed.x + columnToSpace(altitude, sunHeight, airScaleHeight),
                             crossed.y + columnToSpace(altitude, sunHeight, ashScaleHeight)) *
               (rayleighScattering * (here.x * rayleighPhase) + mieScattering * here.y * miePhase);
        behind += here;
    }
    return sum;
}

} // namespace

glm::vec3 SkyTable::rayOf(int column, int row) {
    const glm::vec2 share = glm::vec2(column, row) / glm::vec2(columns - 1, rows - 1);
    const float height = share.y * share.y;
    const float cosine = 1 - 2 * share.x * share.x;
    const float level = std::sqrt(1 - height * height);
    return {cosine * level, height, std::sqrt(1 - cosine * cosine) * level};
}

SkyTable scatterSunlight(float sunHeight) {
    const glm::vec3 toSun(std::sqrt(1 - sunHeight * sunHeight), sunHeight, 0);
    SkyTable table;
    for (int row = 0; row < SkyTable::rows; ++row) {
        for (int column = 0; column < SkyTable::columns; ++column) {
            // The eye is high on a mountain, as it were: the true horizon would be dull and grey.
            const glm::vec3 ray = glm::normalize(SkyTable::rayOf(column, row) + glm::vec3(0, 0.035F, 0));
            table.at(column, row) = {scatterAlong(ray, toSun), 1};
        }
    }
    return table;
}

glm::vec3 sunlightThroughAir(float sunHeight) {
    const float height = std::max(lingering(sunHeight), 0.0F);
    return transmittance(columnToSpace(0, height, airScaleHeight), columnToSpace(0, height, ashScaleHeight));
}

} // namespace lava
