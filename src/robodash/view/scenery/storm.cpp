#include "robodash/view/scenery/storm.h"

namespace robodash {

void drawStorm(kiln::SpriteBatch& batch, const Art& art, const kiln::Rect& view, const Storm& storm,
               float front, float seconds) {
    const float fury = storm.surge == Storm::Surge::Raging    ? 1
                       : storm.surge == Storm::Surge::Warning ? 0.5F + 0.5F * std::sin(seconds * 12)
                                                              : 0;
    const glm::vec4 deep = glm::mix(kiln::rgb(0x2E1848), kiln::rgb(0x48102E), fury);
    // It pales while a chain drives it back.
    const glm::vec4 bright = glm::mix(glm::mix(kiln::rgb(0x8A4CC8), ink::danger, fury), ink::hero,
                                      0.6F * kiln::progress(storm.recoil, 0, 2));
    if (fury > 0) {
        // Its glare is on screen before it is.
        constexpr float glare = 7;
        batch.add({{},
                   {view.corner.x + glare / 2, view.center().y},
                   {view.size.y, glare},
                   kiln::pi / 2,
                   kiln::faded(ink::danger, 0.45F * fury),
                   kiln::faded(ink::danger, 0)});
    }
    if (front < view.corner.x - 6) {
        return;
    }
    const kiln::SpriteSheet& sheet = *art.robots;
    const kiln::Frame& solid = sheet.frame("fx.solid");
    const float middle = view.center().y;
    const float back = std::min(view.corner.x, front - 2);
    // Turned on its side, a gradient runs from the face outward.
    batch.add({solid,
               {front + 1, middle},
               glm::vec2(view.size.y, 7) / solid.size,
               kiln::pi / 2,
               kiln::faded(bright, 0.6F),
               kiln::faded(bright, 0)});
    batch.add(
        stretched(solid, {back, middle}, {front - 1.5F, middle}, view.size.y, kiln::faded(deep, 0.72F)));

    // Each cloud and each piece of scrap keeps its own orbit, which a fixed seed gives it anew every frame.
    kiln::Random random(1);
    const auto orbit = [&](float depth, float pace) {
        const float height = view.size.y + 6;
        const float rise = glm::fract(random.between(0, 1) + (seconds * pace - middle) / height);
        const float sway = std::sin(seconds * 2.5F + random.between(0, kiln::tau));
        return glm::vec2(front - depth + 0.7F * sway, middle + (rise - 0.5F) * height);
    };
    for (int cloud = 0; cloud < 44; ++cloud) {
        const float lit = static_cast<float>(cloud) / 44;
        const glm::vec2 position = orbit(3.8F - 3.4F * lit, random.between(2, 6));
        batch.add({sheet.frame("fx.smoke"), position, glm::vec2(5.5F - 2.5F * lit),
                   seconds * random.between(-2, 2), kiln::faded(glm::mix(deep, bright, lit), 0.8F)});
    }
    for (int piece = 0; piece < 40; ++piece) {
        const float depth = random.between(-1, 9);
        const glm::vec2 position = orbit(depth, random.between(9, 18));
        batch.add({sheet.frame(Name("debris.", piece % 4)), position, glm::vec2(random.between(1, 2.2F)),
                   seconds * 9 + depth});
    }
}

} // namespace robodash
