#include "lava/bots/bot.h"
#include "lava/bots/statistics.h"
#include "lava/sandbox.h"

namespace lava::test {
namespace {

class Equals : public testing::TestWithParam<Skill> {};

TEST_P(Equals, PlayQuickFairRounds) {
    constexpr int rounds = 80;
    const RoundStatistics played = playBotRounds(shippedRules(1), std::vector(maxSeats, GetParam()), rounds);
    EXPECT_LT(played.seconds.back(), 90);
    EXPECT_GE(played.median(), 15);
    EXPECT_LE(played.median(), 35);
    EXPECT_GE(played.endedBeforeSuddenDeath, rounds * 70 / 100);
    EXPECT_LT(played.unforcedFalls, played.deaths / 10);
    EXPECT_LE(std::ranges::max(played.wins), rounds * 40 / 100);
}

INSTANTIATE_TEST_SUITE_P(Bots, Equals, testing::Values(Skill::Easy, Skill::Normal, Skill::Hard),
                         [](const auto& skill) {
                             return std::string(skillNames[static_cast<int>(skill.param)]);
                         });

TEST(Bots, HardBeatsEasyFromEitherSeat) {
    EXPECT_GE(playBotRounds(shippedRules(2), std::array{Skill::Hard, Skill::Easy}, 100).wins[0], 85);
    EXPECT_GE(playBotRounds(shippedRules(3), std::array{Skill::Easy, Skill::Hard}, 100).wins[1], 85);
}

TEST(Bots, SeeOnlyWhatIsInFrontOfThemOrVeryNear) {
    const Sandbox box({{0, 0}, {3, -20}, {0, 12}, {2, 2}});
    const Glimpse seen = glimpse(box.simulation, 0);
    EXPECT_TRUE(seen.rivals[1]);
    EXPECT_FALSE(seen.rivals[2]);
    EXPECT_TRUE(seen.rivals[3]);
}

TEST(Bots, TakeTheirReactionTimeToTurnToARival) {
    for (const auto& [skill, seconds] :
         {std::pair(Skill::Easy, 0.8F), std::pair(Skill::Normal, 0.35F), std::pair(Skill::Hard, 0.2F)}) {
        Sandbox box({{0, 0}, {-6, -10}});
        // During the countdown a bot does not look about for rivals, so any turn is a reaction.
        box.edit([](State& state) { state.phase = Phase::Countdown; });
        Bot bot(0, skill, 1);
        int ticks = 0;
        for (; std::abs(box.golem().yaw() - yawOf({-6, -10})) > kiln::radians(20) && ticks < 600; ++ticks) {
            box.run(1, {Command{.yaw = bot.command(box.simulation).yaw}});
        }
        EXPECT_GE(kiln::toSeconds(ticks), seconds);
        EXPECT_LE(kiln::toSeconds(ticks), seconds + 0.35F);
    }
}

TEST(Bots, CrossTheGapsToReachARival) {
    MatchRules rules = shippedRules(1);
    rules.arenas = {rules.arenas[2]};
    rules.seats = 2;
    Simulation simulation(rules);
    Bot bot(0, Skill::Normal, 1);
    const int home = simulation.arena().pieceAt(flat(simulation.state().golems[0].position));
    bool leftHome = false;
    while (simulation.state().phase != Phase::RoundOver) {
        simulation.step({bot.command(simulation)});
        leftHome = leftHome ||
                   (simulation.state().golems[0].grounded() && simulation.state().golems[0].ground != home);
    }
    EXPECT_TRUE(leftHome);
    EXPECT_EQ(simulation.state().scores[0].knockOuts, 1);
}

} // namespace
} // namespace lava::test
