#include "support/audio_checks.h"

namespace robodash::test {
namespace {

struct Music : testing::TestWithParam<const char*> {
    std::string path = kiln::concat("assets/robodash/music/", GetParam(), ".txt");
};

TEST_P(Music, HasSeveralFullSectionsAndLoopsForAMinute) {
    support::expectFullAndLong(path, 60);
}

TEST_P(Music, IsLoudUnclippedAndLoopsWithoutAClickOrAGap) {
    support::expectLoudAndSeamless(path);
}

INSTANTIATE_TEST_SUITE_P(RoboDash, Music,
                         testing::Values("title", "scrapfields", "farms", "shrines", "town", "heights",
                                         "guardian"),
                         [](const auto& piece) { return std::string(piece.param); });

TEST(GuardianMusic, ReachesItsLoopWithinTwoSeconds) {
    const auto score = kiln::parseScore("guardian", support::readAsset("assets/robodash/music/guardian.txt"));
    ASSERT_TRUE(score) << score.error().message;
    EXPECT_LE(score->seconds(score->intro), 2);
}

TEST(Recipes, EveryOneLoadsWithoutWarningsAndEndsInSilence) {
    support::expectCleanRecipes("assets/robodash/sounds/");
}

} // namespace
} // namespace robodash::test
