#include "lava/view/daylight.h"

#include <array>

namespace lava {
namespace {

/// sRGB.
struct Mood {
    std::uint32_t disc, direct, ambient, horizon, sky, zenith, cloud;
};

constexpr Mood night{0xA8B4D8, 0x8C9CCC, 0x6C70A0, 0x8C3038, 0x241C54, 0x0C1034, 0x4C3058};
constexpr Mood sunset{0xFFC070, 0xFFC494, 0x9884AC, 0xFF8C3C, 0xD86890, 0x4C4CA8, 0xFFB49C};
constexpr Mood day{0xFFF4D8, 0xF4E8CC, 0x90A0C0, 0xFFB478, 0x6CC0F4, 0x2C78E0, 0xFFFCF8};

glm::vec3 toLinear(std::uint32_t hex) {
    const glm::vec3 color = kiln::rgb(hex);
    return color * color;
}

} // namespace

Daylight daylightAt(float hour) {
    const float angle = (hour - 6) / 24 * kiln::tau;
    // Tilted, so that even the noon sun casts shadows to one side.
    const glm::vec3 toSun =
        glm::normalize(glm::vec3(std::cos(angle), std::sin(angle) * 0.85F, std::sin(angle) * 0.5F));
    const float dayShare = glm::smoothstep(0.12F, 0.45F, toSun.y);
    const float nightShare = glm::smoothstep(0.02F, 0.3F, -toSun.y);
    const auto blend = [&](std::uint32_t Mood::*color) {
        return glm::mix(glm::mix(toLinear(sunset.*color), toLinear(day.*color), dayShare),
                        toLinear(night.*color), nightShare);
    };

    // The moon takes over while the direct light is dimmed, so that the shadows do not jump.
    constexpr float handOver = -0.12F;
    const glm::vec3 toDisc = toSun.y > handOver ? toSun : -toSun;
    const float strength = glm::smoothstep(0.0F, 0.1F, std::abs(toSun.y - handOver));
    return {.toDisc = toDisc,
            .toLight = glm::normalize(glm::vec3(toDisc.x, std::max(toDisc.y, 0.55F), toDisc.z)),
            .disc = blend(&Mood::disc) * strength,
            .direct = blend(&Mood::direct) * strength,
            .ambient = blend(&Mood::ambient) * (1.6F - 0.6F * strength),
            .horizon = blend(&Mood::horizon),
            .sky = blend(&Mood::sky),
            .zenith = blend(&Mood::zenith),
            .cloud = blend(&Mood::cloud),
            .stars = nightShare};
}

} // namespace lava
