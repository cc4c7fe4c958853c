#include "engine/pacing/idle_throttle.h"
#include "support/gpu_test.h"

namespace {

using kiln::IdleThrottle;

constexpr double sixtieth = 1.0 / 60;

TEST(IdleThrottle, DrawsLessWhileNobodyActsAndAtOnceWhenTheyDo) {
    for (const auto& [scene, wanted] : {std::pair(IdleThrottle::Scene::Play, 60),
                                        {IdleThrottle::Scene::Menu, 30},
                                        {IdleThrottle::Scene::Still, 5}}) {
        IdleThrottle dozing;
        int pictures = 0;
        for (int frame = 0; frame < 21 * 60; ++frame) {
            pictures += dozing.advance(sixtieth, scene, false) && frame >= 20 * 60 ? 1 : 0;
        }
        EXPECT_EQ(pictures, wanted);
        EXPECT_TRUE(dozing.advance(sixtieth, scene, true));
        EXPECT_TRUE(dozing.advance(sixtieth, scene, false));
    }
}

using RenderScale = support::GpuTest;

TEST_F(RenderScale, FillsTheWholeScreenFromFewerPixels) {
    device->setRenderScale(0.5F);
    device->beginFrame({64, 64});
    device->beginPass({.clearColor = glm::vec4(1, 0, 0, 1)});
    device->endScene();
    EXPECT_EQ(pixel(0, 0), support::red);
    EXPECT_EQ(pixel(63, 63), support::red);
}

TEST(ImageReader, PaintsInBandsWhatItPaintsWhole) {
    const std::string name = "assets/robodash/images/farms.svg";
    const std::string bytes = support::readAsset(name);
    const kiln::Image whole = *kiln::decodeImage(name, bytes);
    kiln::ImageReader reader = *kiln::ImageReader::open(name, bytes);
    std::size_t at = 0;
    std::size_t differing = 0;
    while (!reader.finished()) {
        for (const std::uint8_t value : reader.read(37)) {
            differing += std::abs(value - whole.rgba[at++]) > 16 ? 1 : 0;
        }
    }
    EXPECT_EQ(at, whole.rgba.size());
    EXPECT_LT(differing, at / 1000);
}

TEST(ImageReader, KeepsHolesAndDrawsCurvesThatFollowARepeatedPoint) {
    // A frame with its hole in rows 8 to 23, and a square in rows 40 to 47.
    const std::string drawing = R"(<svg width="32" height="48"><path fill-rule="evenodd"
        d="M0 0L0 0H32L32 0V32H0L0 0Z M8 8H24V24H8Z M0 40H8L8 40V48H0Z"/></svg>)";
    kiln::ImageReader reader = *kiln::ImageReader::open("frame.svg", drawing);
    while (!reader.finished()) {
        const int y = reader.nextRow();
        const std::span<const std::uint8_t> row = reader.read(1);
        for (int x = 0; x < 32; ++x) {
            const bool hole = x >= 8 && x < 24 && y >= 8 && y < 24;
            const bool filled = (y < 32 && !hole) || (y >= 40 && x < 8);
            ASSERT_EQ(row[x * 4 + 3] > 128, filled) << x << ", " << y;
        }
    }
}

} // namespace
