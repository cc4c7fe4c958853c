#include "robodash/view/scenery/weather.h"

namespace robodash {
namespace {

struct Weather {
    int count;
    glm::vec4 color;
    glm::vec2 size;
    glm::vec2 wind;
    /// In metres, from side to side. What does not sway points the way it falls.
    float sway;
};

// In the order of Zone. None is the colour of a shot.
constexpr auto weathers = std::to_array<Weather>({
    {26, kiln::faded(kiln::rgb(0xFFD9A0), 0.8F), {0.22F, 0.22F}, {-1.2F, 0.7F}, 0.5F},
    {30, kiln::faded(kiln::rgb(0xFFF6C8), 0.9F), {0.4F, 0.14F}, {-2.5F, -0.3F}, 0.7F},
    {34, kiln::faded(kiln::rgb(0xFFE4F0), 0.9F), {0.36F, 0.22F}, {-1, -1.1F}, 0.9F},
    {90, kiln::faded(kiln::rgb(0xC8E4FF), 0.55F), {1.5F, 0.08F}, {-4, -19}, 0},
    {70, ink::white, {0.3F, 0.3F}, {-5, -1.8F}, 0.4F},
});

} // namespace

void drawWeather(kiln::SpriteBatch& batch, const Art& art, const kiln::Rect& view, glm::dvec2 center,
                 float seconds) {
    const Weather& weather = weathers[indexOf(art.zone.zone)];
    const kiln::Frame& frame = art.robots->frame("fx.glow");
    const kiln::Rect area = view.grown(1.5F);
    // Each mote keeps its own course, which a fixed seed gives it anew every frame.
    kiln::Random random(2);
    for (int mote = 0; mote < weather.count; ++mote) {
        const glm::vec2 start{random.between(0, 1), random.between(0, 1)};
        const float nearness = random.between(0.6F, 1.3F);
        const float beat = seconds * nearness * 2 + start.x * 40;
        const glm::dvec2 travelled = (glm::dvec2(weather.wind * seconds) - center) * double{nearness};
        const glm::vec2 share = glm::fract(glm::dvec2(start) + travelled / glm::dvec2(area.size));
        batch.add({frame, area.corner + share * area.size + glm::vec2(weather.sway * std::sin(beat), 0),
                   weather.size * nearness / frame.size, weather.sway > 0 ? beat : angleOf(weather.wind),
                   weather.color});
    }
}

} // namespace robodash
