#include "engine/gfx/gpu_assets.h"
#include "engine/sprites/depth_blur.h"
#include "engine/sprites/sprite_batch.h"
#include "engine/sprites/sprite_sheet.h"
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

constexpr std::string_view redThenGreen =
    R"(<svg width="32" height="16"><rect width="16" height="16" fill="#f00"/>
    <rect x="16" width="16" height="16" fill="#0f0"/></svg>)";

TEST_F(Sprites, ASheetNamesFramesAndAnimations) {
    files.contents["art/a.svg"] = redThenGreen;
    files.contents["art/a.txt"] = "\xEF\xBB\xBF\"Image\" = \"a.svg\"\r\n\"scale\" = \"2\"\r\n"
                                  "\"Lamp\" = \"at 0 0  size 16 16  pivot 0 16  frames 2  rate 1\"\r\n";
    const Asset<SpriteSheet> sheet = cache.get("art/a.txt", spriteSheetKind(*device));
    batch.add({sheet->frame("lamp"), {10, 10}});
    batch.add({sheet->animation("lamp").at(1.5F), {30, 10}});
    EXPECT_THAT((std::array{at(14, 14), at(8, 14), at(14, 20), at(34, 14)}),
                ElementsAre(red, black, black, green));
    EXPECT_FALSE(sheet->has("shade"));
    EXPECT_EQ(sheet->frame("shade").size, glm::vec2(1));
}

TEST_F(Sprites, ABrokenSheetNamesItsLineAndCause) {
    files.contents["a.svg"] = redThenGreen;
    const std::string head = "\"image\" = \"a.svg\"\n\"scale\" = \"2\"\n";
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"("scale" = "2")", R"(a.txt:1: a sprite sheet needs an "image")"},
        {"\"image\" = \"b.svg\"\n\"scale\" = \"2\"", "a.txt:1: b.svg: no such file"},
        {head + R"("lamp" = "at 0 0  size 16 16  frames 3")", "a.txt:3: it reaches outside the image"},
        {head + R"("lamp" = "at 0 0  size 16 wide")", "a.txt:3: 'size' needs 2 values before 'wide'"}};
    for (const auto& [text, message] : cases) {
        files.contents["a.txt"] = text;
        cache.clear();
        EXPECT_FALSE(cache.get("a.txt", spriteSheetKind(*device))->has("lamp"));
        EXPECT_THAT(std::exchange(problems, {}), ElementsAre(HasSubstr(message)));
    }
}

TEST_F(Sprites, AGradientShadesAndAGlowAddsLight) {
    batch.addBackground({1, 0, 0, 1}, {0, 0, 1, 1});
    batch.add({.position = {48, 62}, .scale = {4, 4}, .color = {0, 1, 0, 1}, .glow = 1});
    EXPECT_THAT((std::array{at(9, 63), at(9, 32), at(9, 0)}),
                ElementsAre(glm::ivec3(253, 0, 2), glm::ivec3(129, 0, 126), glm::ivec3(2, 0, 253)));
    EXPECT_EQ(at(48, 63), glm::ivec3(253, 255, 2));
}

TEST_F(Sprites, ASilhouetteHasItsOwnColourAndNotTheImages) {
    const Texture image = quarters();
    batch.add({.frame = Frame::cut(image, {{1, 0}, {1, 1}}, 1, {0, 0}),
               .position = {5, 5},
               .color = {1, 0, 1, 1},
               .silhouette = true});
    EXPECT_EQ(at(5, 5), glm::ivec3(255, 0, 255));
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

TEST_F(Sprites, PlainOnesShareTheDrawOfAnyImage) {
    const Texture image = quarters();
    batch.add({.position = {8, 8}, .scale = {16, 16}, .color = {1, 0, 0, 1}});
    batch.add({.frame = Frame::cut(image, {{1, 0}, {1, 1}}, 1, {0, 0}), .position = {32, 32}});
    batch.add({.position = {56, 56}, .scale = {16, 16}, .color = {1, 0, 0, 1}});
    EXPECT_THAT((std::array{at(8, 8), at(32, 32), at(56, 56)}), ElementsAre(red, green, red));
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
