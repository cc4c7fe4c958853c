// What the results and the variants' page say, against what happened.

#include "lava/match/awards.h"
#include "lava/match/match_flags.h"
#include "lava/sandbox.h"

namespace lava::test {
namespace {

/// The award of the first golem, once the others' time alive and aloft is no feat.
std::optional<Award> awardIn(const Sandbox& box) {
    State state = box.state();
    for (Score& score : state.scores) {
        score.ticksAlive = score.ticksAloft = 0;
    }
    return giveAwards(state)[0];
}

TEST(Awards, NoneIsGivenForShovingThinAir) {
    Sandbox box({{0, 0}, {0, 30}});
    box.runUntil([&box] { return box.count(Kind::Shoved) == 8; }, {shove});
    EXPECT_FALSE(awardIn(box));
}

TEST(Awards, AShoveThatLandsMakesABulldozerAndARockASharpshooter) {
    for (const auto& [attack, kind] :
         {std::pair{shove, Award::Kind::Shoves}, {throwRock, Award::Kind::Hits}}) {
        Sandbox box({{0, 0}, {0, -3}});
        box.runUntil([&box] { return box.count(Kind::Hit) == 1; }, {attack});
        EXPECT_THAT(awardIn(box), testing::Optional(testing::FieldsAre(kind, 1)));
    }
}

TEST(HeadlessMatch, OfPeopleAloneIsRefusedUnlessItHasATickLimit) {
    const auto settle = [](const std::vector<std::string>& arguments) {
        kiln::Flags flags;
        kiln::Options options;
        MatchFlags match;
        options.addTo(flags);
        match.addTo(flags);
        EXPECT_TRUE(flags.parseCommandLine(arguments));
        const support::RecordingLog recording;
        return match.settle(options, support::createHost()->playerFiles(), recording.log).error().message;
    };
    EXPECT_THAT(settle({"--headless", "--players=2", "--bots=0"}), testing::HasSubstr("--bots or --ticks"));
    EXPECT_THAT(settle({"--headless", "--players=4"}), testing::HasSubstr("--bots or --ticks"));
    EXPECT_EQ(settle({"--headless", "--players=4", "--ticks=9"}), "");
    EXPECT_EQ(settle({"--headless", "--players=2"}), "");
}

} // namespace
} // namespace lava::test
