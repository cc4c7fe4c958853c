#include "lava/bots/ground_map.h"
#include "lava/bots/statistics.h"
#include "lava/sandbox.h"
#include "lava/sim/arena/arena_generator.h"
#include "lava/sim/arena/reachability.h"

#include <set>

namespace lava::test {
namespace {

class EachArena : public testing::TestWithParam<int> {};

TEST_P(EachArena, GivesFairBotRounds) {
    constexpr int rounds = 40;
    const RoundStatistics played =
        playBotRounds(shippedRules(1, GetParam()), std::vector(maxSeats, Skill::Normal), rounds);
    EXPECT_LT(played.seconds.back() + builtInTuning().countdownSeconds, 90);
    EXPECT_LT(played.earlyUnforcedFalls, played.earlyDeaths / 10);
    EXPECT_LE(std::ranges::max(played.winsBySpawn), rounds / 2);
    EXPECT_LT(played.longestStandstill, 5);
    EXPECT_THAT(played.pickups, testing::Each(testing::Gt(0)));
}

INSTANTIATE_TEST_SUITE_P(Arenas, EachArena, testing::Range(0, static_cast<int>(arenaNames.size())),
                         [](const auto& arena) { return std::string(arenaNames[arena.param]); });

TEST(GeneratedArena, ConnectsItsSpawnsAndLooksTheSameFromEach) {
    std::set<std::string> texts;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const std::string text = describeRandomArena(seed);
        const kiln::Result<Arena> arena = readArena(text);
        ASSERT_TRUE(arena) << arena.error().message << '\n' << text;
        EXPECT_TRUE(connectsSpawns(*arena)) << text;
        EXPECT_NEAR(arena->radius() * 2, 35, 10) << text;
        for (const glm::vec3 spawn : arena->spawns) {
            EXPECT_NEAR(glm::length(spawn), glm::length(arena->spawns[0]), 1e-3) << text;
        }
        texts.insert(text);
    }
    EXPECT_EQ(texts.size(), 200);
}

TEST(GeneratedArena, TheCheckRefusesAGapTooWideOrAStepTooHigh) {
    const auto connects = [](std::string_view middle) {
        return connectsSpawns(*readArena(kiln::concat(
            "\"island\" = \"", middle,
            "\"\n\"island\" = \"at 0 0 16 radius 4 copies 4\"\n\"spawn\" = \"at 0 16 copies 4\"")));
    };
    EXPECT_TRUE(connects("at 0 1 0 radius 11"));
    EXPECT_FALSE(connects("at 0 1 0 radius 7"));
    EXPECT_FALSE(connects("at 0 4 0 radius 11"));
}

std::string discThat(std::string_view moves) {
    return kiln::concat("\"island\" = \"at 0 0 0 radius 14 sides 12 ", moves,
                        "\"\n\"spawn\" = \"at 0 5 copies 4\"\n");
}

TEST(MovingGround, CarriesAGolemRoundAndLetsItLandWhereItJumped) {
    Sandbox box({{0, 8}}, discThat("orbit 20"));
    const auto onPiece = [&box] { return flat(box.simulation.ground()[0].toPiece(box.golem().position)); };
    const glm::vec2 start = onPiece();
    box.run(1, {jump});
    box.run(kiln::toTicks(4.5F) - 1);
    EXPECT_LT(glm::distance(onPiece(), start), 0.1F);
    EXPECT_LT(glm::distance(flat(box.golem().position), {8, 0}), 0.1F);
}

TEST(MovingGround, LiftsAndLowersAGolemWithoutThrowingItOff) {
    Sandbox box({{0, 8}}, discThat("bob 2 4"));
    for (int tick = 0; tick < kiln::toTicks(8); ++tick) {
        box.run(1);
        ASSERT_TRUE(box.golem().grounded());
        ASSERT_NEAR(box.golem().position.y, box.simulation.ground()[0].lift, 0.25F);
    }
    EXPECT_GT(box.peak(kiln::toTicks(4)), 1.8F);
}

TEST(MovingGround, TipsTowardAGolemUntilItSlidesOff) {
    Sandbox box({{8, 0}}, discThat("tilt 11"));
    box.run(kiln::toTicks(2));
    EXPECT_LT(box.golem().position.y, -1);
    box.runUntil([&] { return !box.golem().alive; });
    EXPECT_GT(box.golem().position.x, 12);
    EXPECT_LT(box.state().clock, kiln::toTicks(15));
}

TEST(BrittleGround, DropsAfterItIsTroddenOnAndComesBack) {
    Sandbox box({{0, 0}, {0, 20}, {3, 20}}, discThat("brittle 2") + "\"island\" = \"at 0 0 20 radius 5\"");
    box.runUntil([&] { return box.count(Kind::Crumbled) > 0; });
    EXPECT_NEAR(kiln::toSeconds(box.state().clock), 2, 0.1);
    box.runUntil([&] { return box.simulation.ground()[0].steady(); });
    EXPECT_FALSE(box.golem().alive);
    EXPECT_EQ(box.simulation.ground()[0].lift, 0);
}

TEST(BrittleGround, StillDropsLateInTheLongestRoundThatTheTuningAllows) {
    constexpr int late = kiln::toTicks(590);
    Sandbox box({{0, 20}, {3, 20}, {-3, 20}}, discThat("brittle 2") + "\"island\" = \"at 0 0 20 radius 5\"");
    Tuning tuning = builtInTuning();
    tuning.roundLimit = tuning.suddenDeathStart = 600;
    box.simulation.retune(tuning);
    box.edit([](State& state) {
        state.clock = late;
        state.golems[0].position = {};
    });
    box.runUntil([&] { return box.count(Kind::Crumbled) > 0; });
    EXPECT_NEAR(kiln::toSeconds(box.state().clock - late), 2, 0.1);
}

TEST(Geyser, LaunchesOnlyAGolemThatStandsOnIt) {
    const std::string arena = discThat("") + "\"geyser\" = \"at 0 0\"";
    EXPECT_GT(Sandbox({{0.5F, 0}}, arena).peak(kiln::toTicks(4)), 6);
    EXPECT_LT(Sandbox({{3, 0}}, arena).peak(kiln::toTicks(4)), 0.3F);
}

TEST(Arm, KnocksAGolemOnceInEachTurnUnlessItJumpsOrStandsClear) {
    const std::string arena = discThat("") + R"("arm" = "at 0 0 reach 8 turn 8")";
    Sandbox struck({{0, 4}}, arena);
    struck.run(kiln::toTicks(2.8F));
    EXPECT_EQ(struck.count(Kind::Hit), 1);
    EXPECT_EQ(struck.last(Kind::Hit).other, noSeat);
    // It turns to the left, which there is toward +x.
    EXPECT_GT(struck.golem().position.x, 2);

    Sandbox clear({{0, 9}}, arena);
    clear.run(kiln::toTicks(8));
    EXPECT_EQ(clear.count(Kind::Hit), 0);

    Sandbox nimble({{0, 6}}, arena);
    for (int tick = 0; tick < kiln::toTicks(24); ++tick) {
        const bool now =
            nimble.golem().grounded() && GroundMap(nimble.simulation.ground()).armIsUpon(nimble.golem());
        nimble.run(1, {now ? jump : Command{}});
    }
    EXPECT_EQ(nimble.count(Kind::Jumped), 3);
    EXPECT_EQ(nimble.count(Kind::Hit), 0);
}

TEST(Hammers, StrikeInTurnAndThrowOnlyTheGolemsInTheirRings) {
    Sandbox box({{0, 7}, {0, 0}}, discThat("") + R"("hammer" = "at 0 8 radius 2 every 4 copies 2")");
    box.runUntil([&] { return box.count(Kind::Hammered) == 1; });
    EXPECT_NEAR(box.last(Kind::Hammered).position.z, -8, 0.01);
    EXPECT_EQ(box.count(Kind::Hit), 0);
    EXPECT_NEAR(box.runUntil([&] { return box.count(Kind::Hammered) == 2; }), kiln::toTicks(2), 1);
    box.run(kiln::toTicks(0.3F));
    EXPECT_EQ(box.count(Kind::Hit), 1);
    EXPECT_EQ(box.last(Kind::Hit).seat, 0);
    EXPECT_LT(box.golem().position.z, 5);
}

TEST(DriftingGround, CarriesAGolemDownstreamSinksItAndRisesUpstream) {
    Sandbox box({{20, 0}, {0, 0}, {3, 0}}, discThat("") + R"("island" = "at 20 0 0 radius 3 drift 40 20")");
    box.runUntil([&] { return box.count(Kind::Cracked) > 0; });
    EXPECT_NEAR(box.golem().position.z, 2 * kiln::toSeconds(box.state().clock), 1.1);
    box.runUntil([&] { return box.simulation.ground()[1].steady(); });
    EXPECT_GT(box.last(Kind::KnockedOut).position.z, 15);
    EXPECT_EQ(box.simulation.ground().pieceAt({20, -17}), 1);
    EXPECT_EQ(box.simulation.ground()[1].lift, 0);
}

TEST(ArenaFile, ChoosesItsSurroundingsAndOtherwiseStandsInTheCaldera) {
    EXPECT_EQ(readArena(discThat(""))->landscape, Landscape::Caldera);
    EXPECT_EQ(readArena(discThat("") + R"("Surroundings" = " Glacier ")")->landscape, Landscape::Glacier);
    EXPECT_THAT(readArena(discThat("") + R"("surroundings" = "moon")").error().message,
                support::HasSubstr("test.txt:3: surroundings: 'moon' is not one of: caldera"));
    std::set<Landscape> shipped;
    for (const Arena& arena : shippedRules(1).arenas) {
        shipped.insert(arena.landscape);
    }
    EXPECT_EQ(shipped.size(), landscapeNames.size());
}

TEST(ArenaFile, RefusesGroundThatMovesTooFastToStandOn) {
    EXPECT_EQ(readArena(discThat("orbit 3")).error().message,
              "test.txt:1: island: an orbit takes at least 10 seconds");
    EXPECT_THAT(readArena(discThat("bob 4 0")).error().message,
                support::HasSubstr("test.txt:1: island: a bob is"));
    EXPECT_THAT(readArena(discThat("") + "\"geyser\" = \"at 30 0\"").error().message,
                support::HasSubstr("test.txt:3: geyser: there is no ground"));
    EXPECT_THAT(readArena(discThat("drift 60 10")).error().message, support::HasSubstr("a drift is"));
    EXPECT_THAT(readArena(discThat("") + R"("arm" = "at 0 0 reach 9 turn 0")").error().message,
                support::HasSubstr("test.txt:3: arm: a turn takes at least"));
}

} // namespace
} // namespace lava::test
