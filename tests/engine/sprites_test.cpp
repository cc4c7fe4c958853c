#include "engine/gfx/gpu_assets.h"
#include "engine/sprites/depth_blur.h"
#include "engine/sprites/sprite_batch.h"
#include "support/gpu_test.h"

namespace {

using namespace kiln;
using namespace support;

/// One unit of the world is one pixel, with the origin at the bottom left.
struct Sprites : GpuTest {
    Sprites() {
        begin();
        batch.setCamera({{32, 32}, {64, 64}});
    }
    ~Sprites() override { EXPECT_THAT(problems, IsEmpty()); }

    glm::ivec3 at(int x, int y) {
        batch.flush();
        return pixel(x, 63 - y);
    }

    /// Red and green on top, blue and white below.
    Texture quarters() const {
        Texture texture = device->createTexture({.size = {2, 2}, .filter = Filter::Nearest});
        constexpr std::array<std::uint8_t, 16> pixels = {255, 0, 0,   255, 0,   255, 0,   255,
                                                         0,   0, 255, 255, 255, 255, 255, 255};
        texture.upload(std::as_bytes(std::span(pixels)));
        return texture;
    }

    std::unique_ptr<Host> host = createHost();
    AssetCache shipped{host->assetFiles(), log};
    SpriteBatch batch{*device, shipped};
};

TEST_F(Sprites, AFrameIsPlacedTurnedAndMirroredAboutItsPivot) {
    const Texture image = quarters();
    const Frame topRow = Frame::cut(image, {{0, 0}, {2, 1}}, 0.1F, {0, 0});
    batch.add({.frame = topRow, .position = {2, 2}});
    batch.add({.frame = topRow, .position = {60, 2}, .rotation = pi / 2});
    batch.add({.frame = topRow, .position = {40, 40}, .scale = {-2, 1}});
    EXPECT_THAT((std::array{at(6, 6), at(16, 6), at(24, 6), at(6, 14)}),
                ElementsAre(red, green, black, black));
    EXPECT_THAT((std::array{at(55, 6), at(55, 16)}), ElementsAre(red, green));
    EXPECT_THAT((std::array{at(30, 45), at(10, 45), at(45, 45)}), ElementsAre(red, green, black));
}

TEST_F(Sprites, AnAnimationStepsThroughItsStripAndLoopsOrStays) {
    const Texture image = quarters();
    const Frame first = Frame::cut(image, {{0, 0}, {1, 1}}, 0.1F);
    const Animation looping = Animation::strip(first, 2, 10);
    const Animation once = Animation::strip(first, 2, 10, false);
    int x = 5;
    for (const Frame& frame : {looping.at(0.05F), looping.at(0.15F), looping.at(0.25F), once.at(0.25F)}) {
        batch.add({.frame = frame, .position = {std::exchange(x, x + 10), 5}});
    }
    EXPECT_THAT((std::array{at(5, 5), at(15, 5), at(25, 5), at(35, 5)}), ElementsAre(red, green, red, green));
}

TEST_F(Sprites, AGradientShadesAndAGlowAddsLight) {
    batch.addBackground({1, 0, 0, 1}, {0, 0, 1, 1});
    batch.add({.position = {48, 62}, .scale = {4, 4}, .color = {0, 1, 0, 1}, .glow = 1});
    EXPECT_THAT((std::array{at(9, 63), at(9, 32), at(9, 0)}),
                ElementsAre(glm::ivec3(253, 0, 2), glm::ivec3(129, 0, 126), glm::ivec3(2, 0, 253)));
    EXPECT_EQ(at(48, 63), glm::ivec3(253, 255, 2));
}

TEST_F(Sprites, FiftyThousandOfOneImageAreOneDraw) {
    const Texture image = quarters();
    for (int index = 0; index < 50'000; ++index) {
        batch.add({.frame = Frame::cut(image, {{1, 0}, {1, 1}}, 1, {0, 0}),
                   .position = {index % 64, index / 64 % 64}});
    }
    EXPECT_EQ(at(63, 63), green);
    device->endFrame();
    EXPECT_EQ(device->stats().drawCalls, 1);
}

TEST_F(Sprites, ABlurredLayerHasSoftEdgesOverWhatStaysSharp) {
    batch.add({.position = {32, 48}, .scale = {64, 32}, .color = {1, 0, 0, 1}});
    batch.flush();
    DepthBlur blur(*device, shipped);
    blur.begin({.size = {64, 64}});
    batch.add({.position = {16, 32}, .scale = {32, 64}, .color = {0, 1, 0, 1}});
    batch.flush();
    blur.end(8);
    EXPECT_THAT((std::array{at(15, 10), at(50, 31), at(50, 32)}), ElementsAre(green, black, red));
    for (int x = 26; x < 38; ++x) {
        EXPECT_GT(at(x, 10).g, at(x + 1, 10).g) << x;
        EXPECT_NEAR(at(x, 50).r + at(x, 50).g, 255, 2) << x;
    }
}

} // namespace
