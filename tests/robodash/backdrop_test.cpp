#include "robodash/sim/state.h"
#include "robodash/view/scenery/backdrop.h"
#include "support/gpu_test.h"

namespace robodash::test {
namespace {

using namespace support;

struct EachBackdrop : GpuTest, testing::WithParamInterface<int> {
    static constexpr glm::ivec2 size{640, 360};
    static constexpr glm::vec2 skySize = playAreaSize * widestZoom;

    EachBackdrop() { art.enter(static_cast<Zone>(GetParam())); }
    ~EachBackdrop() override { EXPECT_THAT(problems, IsEmpty()); }

    kiln::Image takePicture() {
        Backdrop backdrop(*device, shipped, art);
        device->beginFrame(size);
        device->beginPass({.clearColor = glm::vec4(0)});
        backdrop.drawFar(batch, skySize);
        backdrop.drawNear(batch, skySize);
        return device->readScreen();
    }

    static glm::vec3 colorAt(const kiln::Image& image, int x, int y) {
        const int at = (y * size.x + x) * 4;
        return {image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]};
    }

    /// Of the squared steps over three pixels along these rows, the share that steps over one have. It is a
    /// third for hard edges, and a ninth for slopes.
    static float sharpnessOf(const kiln::Image& image, int firstRow, int lastRow) {
        std::array<float, 2> sums{};
        for (int y = firstRow; y <= lastRow; ++y) {
            for (int x = 3; x < size.x; ++x) {
                for (const int pixels : {1, 3}) {
                    const glm::vec3 step = colorAt(image, x, y) - colorAt(image, x - pixels, y);
                    sums[pixels / 2] += glm::dot(step, step);
                }
            }
        }
        return sums[0] / sums[1];
    }

    std::unique_ptr<kiln::Host> host = createHost();
    kiln::AssetCache shipped{host->assetFiles(), log};
    Art art{*device, shipped};
    kiln::SpriteBatch batch{*device, shipped};
};

TEST_P(EachBackdrop, IsSoftFarAndNearAndSharpBetween) {
    const kiln::Image picture = takePicture();
    EXPECT_LT(sharpnessOf(picture, 0, 110), 0.17F);
    EXPECT_GT(sharpnessOf(picture, 265, 285), 0.19F);
    EXPECT_LT(sharpnessOf(picture, 340, 359), 0.14F);
}

TEST_P(EachBackdrop, HasASkyThatShadesFromItsTopColourToItsMiddleOne) {
    const kiln::Image picture = takePicture();
    const Sky& sky = *art.zone.sky;
    // The middle colour is 3 m above the middle of the view.
    constexpr float middleRow = size.y * (0.5F - 3 / skySize.y);
    for (const int row : {2, 30, 60, 90}) {
        const glm::vec3 wanted = 255.0F * glm::mix(sky.top, sky.middle, static_cast<float>(row) / middleRow);
        int clear = 0;
        for (int x = 0; x < size.x; ++x) {
            clear += glm::distance(colorAt(picture, x, row), wanted) < 5 ? 1 : 0;
        }
        EXPECT_GT(clear, 30) << row;
    }
    EXPECT_GT(255 * glm::distance(sky.top, sky.middle), 40);
}

INSTANTIATE_TEST_SUITE_P(Zones, EachBackdrop, testing::Range(0, zoneCount),
                         [](const auto& zone) { return std::string(zoneNames[zone.param]); });

} // namespace
} // namespace robodash::test
