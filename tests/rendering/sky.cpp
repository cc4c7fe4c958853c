#include "rendering/studio.h"

namespace rendering {
namespace {

// High above the volcanoes.
constexpr glm::vec3 lookout(0, 300, 0);

Photo shootSky(Studio& studio, float hour, glm::vec3 direction) {
    lava::View view = studio.viewOf(lookout + direction, lookout);
    view.camera.fieldOfView = kiln::radians(25);
    return studio.shoot({.hour = hour}, view);
}

/// The middle value of each channel along the middle row, which a cloud does not sway.
std::array<float, 3> usualColor(const Photo& photo) {
    std::array<float, 3> color{};
    std::vector<int> row(photo.image.size.x);
    for (int channel = 0; channel < 3; ++channel) {
        for (int x = 0; x < photo.image.size.x; ++x) {
            row[x] = photo.at({x, photo.image.size.y / 2})[channel];
        }
        std::ranges::sort(row);
        color[channel] = static_cast<float>(row[row.size() / 2]);
    }
    return color;
}

/// Points much brighter than all round them.
int countStars(const Photo& photo) {
    constexpr int apart = 3;
    int stars = 0;
    for (int y = apart; y < photo.image.size.y - apart; ++y) {
        for (int x = apart; x < photo.image.size.x - apart; ++x) {
            const int around =
                std::max({photo.brightnessAt({x - apart, y}), photo.brightnessAt({x + apart, y}),
                          photo.brightnessAt({x, y - apart}), photo.brightnessAt({x, y + apart})});
            stars += photo.brightnessAt({x, y}) > around + 90 ? 1 : 0;
        }
    }
    return stars;
}

} // namespace

kiln::JsonObject measureSky(Studio& studio) {
    constexpr glm::vec3 high(1, 0.6F, -0.4F);
    const Photo noon = shootSky(studio, 12, high);
    const Photo night = shootSky(studio, 0, high);
    const Photo sun = shootSky(studio, 15, lava::daylightAt(15).toSun);
    return kiln::JsonObject()
        .numbers("noon", usualColor(noon))
        .numbers("night", usualColor(night))
        .numbers("westAtNoon", usualColor(shootSky(studio, 12, {-1, 0.17F, 0})))
        .numbers("westAtSunset", usualColor(shootSky(studio, 18, {-1, 0.17F, 0})))
        .numbers("eastAtSunrise", usualColor(shootSky(studio, 6, {1, 0.17F, 0})))
        .integer("sunBrightness", sun.brightnessAt(sun.image.size / 2))
        .integer("starsAtNoon", countStars(noon))
        .integer("starsAtNight", countStars(night));
}

} // namespace rendering
