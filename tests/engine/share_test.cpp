// The parts of what players send each other that no game decides.

#include "engine/assets/deflate.h"
#include "engine/core/random.h"
#include "engine/core/state/bit_stream.h"
#include "engine/share/gif_writer.h"
#include "engine/share/shared_file.h"
#include "engine/ui/menu.h"
#include "support/fakes.h"

namespace {

kiln::Image noiseImage(glm::ivec2 size, kiln::Random& random) {
    kiln::Image image{size, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
    std::ranges::generate(image.rgba, [&random] { return static_cast<std::uint8_t>(random.below(256)); });
    return image;
}

TEST(BitStream, GivesBackAnyNumbersAndNoticesItsEnd) {
    kiln::Random random(1);
    std::vector<int> numbers = {0, -1, 1, 1 << 30, -(1 << 30)};
    while (numbers.size() < 500) {
        const int size = 1 << random.below(30);
        numbers.push_back(random.below(size) - size / 2);
    }
    kiln::BitWriter writer;
    std::ranges::for_each(numbers, [&writer](int number) { writer.signedNumber(number); });
    kiln::BitReader reader(writer.bytes);
    for (const int number : numbers) {
        ASSERT_EQ(reader.signedNumber(), number);
    }
    EXPECT_TRUE(reader.good());
    EXPECT_EQ(reader.number(), 0);
    EXPECT_FALSE(reader.good());
}

TEST(Deflate, ComesBackWholeAndStopsAtItsLimit) {
    const std::string text(5000, 'a');
    EXPECT_LT(kiln::deflate(text).size(), 100);
    EXPECT_EQ(*kiln::inflate(kiln::deflate(text), 5000), text);
    EXPECT_FALSE(kiln::inflate(kiln::deflate(text), 4999));
    EXPECT_FALSE(kiln::inflate("not a stream", 5000));
}

TEST(SharedFile, NamesWhatIsWrongWithIt) {
    using enum kiln::SharedFile::Problem;
    constexpr kiln::SharedFormat format{'L', 'P', 2};
    const auto problemOf = [format](std::string_view bytes) {
        return kiln::SharedFile::unpack(format, bytes).problem;
    };
    const std::string whole = kiln::SharedFile::pack(format, "payload");
    EXPECT_EQ(kiln::SharedFile::unpack(format, whole).payload, "payload");
    EXPECT_EQ(problemOf(kiln::SharedFile::pack({'L', 'P', 1}, "")), std::nullopt);
    EXPECT_EQ(problemOf("GIF89a"), NotOne);
    EXPECT_EQ(problemOf(kiln::SharedFile::pack({'D', 'G', 1}, "payload")), OtherGame);
    EXPECT_EQ(problemOf(kiln::SharedFile::pack({'L', 'P', 3}, "payload")), Newer);
    EXPECT_EQ(problemOf(whole + "\n"), Damaged);
    for (std::size_t length = 5; length < whole.size(); ++length) {
        EXPECT_EQ(problemOf(whole.substr(0, length)), CutOff) << length;
    }
    std::string flipped = whole;
    flipped.back() = 'x';
    EXPECT_EQ(problemOf(flipped), Damaged);
}

TEST(Palette, KeepsAGradientsMeanColourInEveryPatch) {
    kiln::Image image{{128, 128}};
    for (int pixel = 0; pixel < 128 * 128; ++pixel) {
        for (const int level : {pixel % 128 * 2, pixel / 128 * 2, 90, 255}) {
            image.rgba.push_back(static_cast<std::uint8_t>(level));
        }
    }
    const kiln::IndexedImage indexed = kiln::reduceColors(image);
    ASSERT_EQ(indexed.palette.size(), 3 * 256);
    std::vector<int> errors(std::size_t{16} * 16 * 3);
    for (int value = 0; value < 128 * 128 * 3; ++value) {
        const int pixel = value / 3;
        errors[(pixel / 128 / 8 * 16 + pixel % 128 / 8) * 3 + value % 3] +=
            indexed.palette[indexed.pixels[pixel] * 3 + value % 3] - image.rgba[pixel * 4 + value % 3];
    }
    EXPECT_THAT(errors, testing::Each(testing::AllOf(testing::Gt(-6 * 64), testing::Lt(6 * 64))));
}

TEST(GifWriter, StaysUnderItsLimitOnPureNoiseAndLastsAsLong) {
    constexpr std::size_t limit = 100'000;
    kiln::Random random(1);
    kiln::GifWriter writer({.size = {64, 64}, .frames = 60, .frameDelay = 5, .maxBytes = limit});
    for (int frame = 0; frame < 60; ++frame) {
        writer.add(noiseImage({64, 64}, random));
    }
    const std::string gif = writer.finish();
    EXPECT_THAT(gif.size(), testing::AllOf(testing::Gt(limit / 2), testing::Le(limit)));
    int hundredths = 0;
    for (std::size_t at = 0; (at = gif.find("\x21\xF9\x04", at)) != std::string::npos; at += 8) {
        hundredths += static_cast<std::uint8_t>(gif[at + 4]);
    }
    EXPECT_EQ(hundredths, 300);
}

TEST(MenuBoard, StepsAlongRowsAndToTheNearestOfTheNextAndLeavesLeftAndRightToASetting) {
    enum { Top, Left, Right, Absent, Setting, Count };
    kiln::Menu menu = kiln::Menu::board(Count, Top);
    menu.placeButton(Top, {{60, 0}, {30, 10}});
    menu.placeButton(Left, {{0, 20}, {40, 10}});
    menu.placeButton(Right, {{50, 21}, {40, 10}});
    menu.placeSetting(Setting, {{0, 40}, {40, 10}}, 20);
    std::vector<int> visited;
    for (const glm::ivec2 step : {glm::ivec2(0, 1), {1, 0}, {0, 1}, {1, 0}, {0, 1}, {0, -1}}) {
        visited.push_back(menu.handle({.step = step}).item);
    }
    EXPECT_THAT(visited, testing::ElementsAre(Right, Left, Setting, Setting, Top, Setting));
}

} // namespace
