#include "engine/core/random.h"
#include "engine/scene/camera.h"
#include "engine/text/font.h"
#include "support/fakes.h"

namespace kiln {
namespace {

float areaWithin(std::span<const glm::vec2> corners) {
    float twice = 0;
    glm::vec2 last = corners.empty() ? glm::vec2(0) : corners.back();
    for (const glm::vec2 corner : corners) {
        twice += last.x * corner.y - corner.x * last.y;
        last = corner;
    }
    return twice / 2;
}

void expectExactCover(std::span<const Contour> contours, std::string_view name) {
    float left = 0;
    for (const Contour& contour : contours) {
        left += areaWithin(contour);
    }
    ASSERT_GT(left, 0) << name;
    for (const auto& triangle : triangulate(contours)) {
        EXPECT_GT(areaWithin(triangle), -1e-6F) << name;
        left -= areaWithin(triangle);
    }
    EXPECT_NEAR(left, 0, 1e-3) << name;
}

TEST(Triangulate, CoversAnyStarWithAHoleInIt) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<Contour> contours(2);
        const int corners = 5 + trial % 20;
        for (int corner = 0; corner < corners; ++corner) {
            const float angle = tau * static_cast<float>(corner) / static_cast<float>(corners);
            contours[0].push_back(glm::vec2(std::cos(angle), std::sin(angle)) * random.between(1, 3));
            contours[1].push_back(glm::vec2(std::cos(angle), -std::sin(angle)) * random.between(0.2F, 0.7F));
        }
        expectExactCover(contours, std::to_string(trial));
    }
}

TEST(FontOutline, OfEachLetterIsCoveredAndLiesWhereItsGlyphIsDrawn) {
    Font font = std::move(*Font::fromTrueType(support::readAsset("assets/fonts/lilita-one.ttf")));
    for (char32_t code = '!'; code <= '~'; ++code) {
        const std::vector<Contour> outline = font.outline(code);
        expectExactCover(outline, std::string(1, static_cast<char>(code)));
        EXPECT_TRUE(std::ranges::all_of(
            outline[0], [&](glm::vec2 corner) { return font.glyph(code).bounds.contains(corner); }));
    }
    EXPECT_TRUE(triangulate(font.outline(' ')).empty());
    expectExactCover(Font().outline('x'), "the stand-in");
}

TEST(Camera, TheRayThroughAPixelMeetsWhatIsSeenThere) {
    Camera camera{.position = {1, 2, 3}, .viewport = {{100, 50}, {640, 360}}};
    camera.lookAt({5, 0, -9});
    const glm::vec2 pixel(130, 380);
    EXPECT_LT(glm::distance(
                  camera.toScreen(camera.position + camera.directionAt(pixel) * 7.0F).value_or(glm::vec2(0)),
                  pixel),
              0.01F);
}

} // namespace
} // namespace kiln
