#include "engine/core/exact_math.h"
#include "engine/core/fixed_step.h"
#include "engine/core/flags.h"
#include "engine/core/hash.h"
#include "engine/core/json.h"
#include "engine/core/random.h"
#include "engine/pacing/frame_limit.h"
#include "engine/scene/camera.h"
#include "engine/scene/scene.h"
#include "support/fakes.h"

namespace {

using namespace kiln;
using namespace support;

TEST(ExactMath, AgreesWithTheCLibraryToFloatPrecision) {
    Random random(1);
    for (int trial = 0; trial < 20'000; ++trial) {
        const float angle = random.between(-100, 100);
        const float unit = random.between(-1, 1);
        const float positive = random.between(0.001F, 50);
        ASSERT_NEAR(exact::sin(angle), std::sin(angle), 2e-7);
        ASSERT_NEAR(exact::cos(angle), std::cos(angle), 2e-7);
        ASSERT_FLOAT_EQ(exact::tan(unit), std::tan(unit));
        ASSERT_FLOAT_EQ(exact::asin(unit), std::asin(unit));
        ASSERT_FLOAT_EQ(exact::acos(unit), std::acos(unit));
        ASSERT_FLOAT_EQ(exact::atan(angle), std::atan(angle));
        ASSERT_FLOAT_EQ(exact::atan2(unit, angle), std::atan2(unit, angle));
        ASSERT_FLOAT_EQ(exact::exp(unit * 20), std::exp(unit * 20));
        ASSERT_NEAR(exact::log(positive), std::log(positive), 1e-6);
        ASSERT_FLOAT_EQ(exact::pow(positive, unit * 4), std::pow(positive, unit * 4));
    }
    EXPECT_EQ(exact::pow(1, tickSeconds), 1);
    EXPECT_EQ(exact::pow(0, 2), 0);
    EXPECT_EQ(exact::atan2(0, 0), 0);
}

TEST(Random, IsSplitMix64AndStaysInRange) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A839);
    std::array<int, 5> counts{};
    for (int draw = 0; draw < 10'000; ++draw) {
        counts.at(random.below(5)) += 1;
    }
    EXPECT_THAT(counts, testing::Each(AllOf(testing::Gt(1850), testing::Lt(2150))));
}

TEST(Hasher, IsFnv1aAndIgnoresTheWidthOfIntegers) {
    EXPECT_EQ(formatHash(Hasher().add(std::string_view("a")).value()), "af63dc4c8601ec8c");
    EXPECT_EQ(Hasher().add(std::int16_t{-7}).value(), Hasher().add(std::int64_t{-7}).value());
    EXPECT_NE(Hasher().add(1, 2).value(), Hasher().add(2, 1).value());
}

TEST(FixedStep, RunsAtTheSameSpeedOnAnyDisplay) {
    for (const int hertz : {30, 60, 75, 144, 240}) {
        FixedStep step;
        int ticks = 0;
        for (int frame = 0; frame < hertz * 10; ++frame) {
            ticks += step.advance(1.0 / hertz);
            ASSERT_TRUE(step.blend() >= 0 && step.blend() <= 1);
        }
        EXPECT_EQ(ticks, 600) << hertz;
    }
}

TEST(FixedStep, DoesNotCatchUpAfterAStall) {
    EXPECT_EQ(FixedStep().advance(600), 15);
}

TEST(FrameLimit, HoldsAnyDisplayToTheLimitAndLosesNoTime) {
    for (const auto& [hertz, limit, expected] :
         {std::tuple(144, 60, 60), std::tuple(60, 60, 60), std::tuple(60, 30, 30), std::tuple(50, 120, 50)}) {
        FrameLimit frameLimit(limit);
        int frames = 0;
        double total = 0;
        for (int count = 0; count < hertz * 10; ++count) {
            const double jitter = count % 2 == 0 ? 0.001 : -0.001;
            if (const std::optional<double> seconds = frameLimit.advance(1.0 / hertz + jitter)) {
                ++frames;
                total += *seconds;
            }
        }
        EXPECT_NEAR(frames, expected * 10, 2) << hertz << " to " << limit;
        EXPECT_NEAR(total, 10, 1.0 / expected);
    }
}

TEST(Pool, AHandleGoesStaleWhenItsSlotIsUsedAgain) {
    Pool<int, 2> pool;
    const Handle first = *pool.add(1);
    ASSERT_TRUE(pool.add(2));
    EXPECT_FALSE(pool.add(3));
    pool.remove(first);
    const Handle reused = *pool.add(4);
    EXPECT_EQ(reused.index, first.index);
    EXPECT_EQ(pool.find(first), nullptr);
    EXPECT_EQ(*pool.find(reused), 4);
    EXPECT_FALSE(pool.contains({}));
}

TEST(Scene, VisitsTheObjectsThatHaveEveryComponentAskedFor) {
    Scene<4, int, float> scene;
    const ObjectId both = *scene.create(1, 1.5F);
    scene.create(2);
    std::vector<int> seen;
    scene.forEach<int, float>([&](ObjectId, int whole, float) { seen.push_back(whole); });
    EXPECT_THAT(seen, ElementsAre(1));

    scene.destroy(both);
    const ObjectId heir = *scene.create(3);
    EXPECT_EQ(scene.find<int>(both), nullptr);
    EXPECT_EQ(scene.find<float>(heir), nullptr);
    EXPECT_EQ(*scene.find<int>(heir), 3);
}

TEST(Camera, ProjectsIntoItsViewport) {
    Camera camera{.position = {5, 0, 0}, .fieldOfView = radians(90), .viewport = {{100, 0}, {200, 100}}};
    camera.lookAt({0, 0, 0});
    EXPECT_NEAR(glm::distance(*camera.toScreen({0, 5, 0}), glm::vec2(200, 0)), 0, 1e-3);
    EXPECT_NEAR(glm::distance(*camera.toScreen({0, 0, -10}), glm::vec2(300, 50)), 0, 1e-3);
    EXPECT_FALSE(camera.toScreen({9, 0, 0}));
}

TEST(Json, KeepsTextAsText) {
    EXPECT_EQ(JsonObject().text("a", "\"\\\né\xFF").numbers("b", std::array{0.5F, INFINITY}).str(),
              R"({"a": "\u0022\u005c\u000aé\ufffd", "b": [0.5, null]})");
}

TEST(Log, GivesEachMessageItsLevelAndCategory) {
    std::vector<std::string> lines;
    const Log log([&](auto... parts) { lines.push_back(formatLogLine(parts...)); });
    log.debug("gfx", "drew ", 3);
    log.error("audio", "gain ", 0.25F);
    EXPECT_THAT(lines, ElementsAre("debug [gfx] drew 3", "error [audio] gain 0.25"));
}

TEST(AssertDeathTest, NamesTheConditionInADevelopmentBuild) {
    const int seats = 5;
    EXPECT_DEATH(KILN_ASSERT(seats <= 4), "core_test.cpp.*assertion failed: seats <= 4");
}

struct FlagsTest : testing::Test {
    FlagsTest() {
        flags.addInteger<int>("count", "", 1, 9, count);
        flags.addSwitch("fast", "", fast);
    }
    std::string commandLine(const std::vector<std::string>& words) const {
        return flags.parseCommandLine(words).error().message;
    }

    Flags flags;
    int count = 0;
    bool fast = false;
};

TEST_F(FlagsTest, TakesAValueAfterASpaceOrAnEqualsSign) {
    EXPECT_EQ(commandLine({"--count", "3", "--fast"}), "");
    EXPECT_EQ(std::pair(count, fast), std::pair(3, true));
    EXPECT_EQ(commandLine({"--count=4", "--fast=0"}), "");
    EXPECT_EQ(std::pair(count, fast), std::pair(4, false));
}

TEST_F(FlagsTest, NamesTheFlagThatIsWrong) {
    EXPECT_THAT(commandLine({"--slow"}), HasSubstr("unknown flag '--slow'"));
    EXPECT_THAT(commandLine({"count"}), HasSubstr("unknown flag 'count'"));
    EXPECT_THAT(commandLine({"--count", "--fast"}), HasSubstr("--count needs a value"));
    EXPECT_EQ(commandLine({"--count", "3x"}), "--count: '3x' is not a whole number from 1 to 9");
}

TEST_F(FlagsTest, AQueryMayHoldTheHostPagesOwnOptions) {
    EXPECT_TRUE(flags.parseQuery(std::vector<std::string>{"v=1732", "count=2", "fast="}));
    EXPECT_EQ(std::pair(count, fast), std::pair(2, true));
    EXPECT_THAT(flags.parseQuery(std::vector<std::string>{"count=0"}).error().message, HasSubstr("count"));
}

TEST_F(FlagsTest, AQueryIsReadAsItWasMeantWhenPunctuationOrNothingFollows) {
    EXPECT_TRUE(flags.parseQuery(std::vector<std::string>{"count=2).", "count=", "fast.="}));
    EXPECT_EQ(std::pair(count, fast), std::pair(2, true));
}

TEST_F(FlagsTest, ABadOptionInAQueryHidesNoOtherAndAllCanBeUndone) {
    const auto before = std::pair(count, fast);
    EXPECT_FALSE(flags.parseQuery(std::vector<std::string>{"count=x", "count=2", "fast="}));
    EXPECT_EQ(std::pair(count, fast), std::pair(2, true));
    flags.restoreDefaults();
    EXPECT_EQ(std::pair(count, fast), before);
}

} // namespace
