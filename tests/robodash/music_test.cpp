#include "robodash/pilot/autopilot.h"
#include "robodash/view/sound/sounds.h"
#include "support/audio_checks.h"
#include "support/listening.h"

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

/// The parameter is the volume of the effects.
struct Soundtrack : testing::TestWithParam<float>, support::Listening {
    std::unique_ptr<kiln::Host> host = support::createHost();
    kiln::AssetCache shipped{host->assetFiles(), log};
    Sounds sounds{audio, shipped};
};

TEST_P(Soundtrack, CrossFadesIntoADuelAndAtTheJunctionWithNoGapAndNoClipping) {
    Simulation simulation({.seed = 3, .firstSection = 4, .invulnerable = true});
    Autopilot pilot;
    std::vector<std::string> pieces;
    while (pieces.size() < 4 && simulation.state().tick < 12'000) {
        std::vector<glm::vec2> heard;
        for (int tick = 0; tick < 30; ++tick) {
            simulation.tick(pilot.command(simulation));
            sounds.observe(simulation, GetParam());
            sounds.playMusic(programmeOf(simulation));
            std::ranges::copy(listen(1.0F / 60, 1.0F / 60), std::back_inserter(heard));
        }
        ASSERT_LT(support::peakOf(heard), 0.97F) << simulation.state().tick;
        ASSERT_GT(support::levelOf(heard).x, 0.004F) << simulation.state().tick;
        if (pieces.empty() || pieces.back() != sounds.piece()) {
            pieces.emplace_back(sounds.piece());
        }
    }
    using testing::EndsWith;
    EXPECT_THAT(pieces, testing::ElementsAre(EndsWith("scrapfields.txt"), EndsWith("guardian.txt"),
                                             EndsWith("title.txt"), EndsWith("farms.txt")));
    EXPECT_THAT(problems, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Effects, Soundtrack, testing::Values(0.0F, 1.0F));

TEST(Recipes, EveryOneLoadsWithoutWarningsAndEndsInSilence) {
    support::expectCleanRecipes("assets/robodash/sounds/");
}

} // namespace
} // namespace robodash::test
