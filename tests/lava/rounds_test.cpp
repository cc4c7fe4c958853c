#include "lava/sandbox.h"

namespace lava::test {
namespace {

void runToScores(Sandbox& box, const Commands& commands = {}) {
    box.runUntil([&] { return box.state().phase == Phase::RoundOver; }, commands);
}

TEST(Round, CountsThreeTwoOneWhileGolemsCanOnlyLookAround) {
    Simulation simulation(shippedRules(1));
    const Golem start = simulation.state().golems[0];
    std::vector<int> called;
    while (simulation.state().phase == Phase::Countdown) {
        simulation.step({Command{.forward = 127,
                                 .yaw = static_cast<std::int16_t>(10 * simulation.state().tick + 10),
                                 .jump = true,
                                 .throwRock = true}});
        for (const Event& event : simulation.events()) {
            if (event.kind == Kind::Countdown) {
                called.push_back(event.count);
            }
        }
    }
    EXPECT_THAT(called, support::ElementsAre(3, 2, 1));
    EXPECT_EQ(simulation.state().tick, 180);
    EXPECT_EQ(flat(simulation.state().golems[0].position), flat(start.position));
    EXPECT_EQ(simulation.state().golems[0].yawUnits, static_cast<std::int16_t>(start.yawUnits + 1800));
    EXPECT_EQ(simulation.state().scores[0].throws, 0);
}

TEST(Round, TheLastGolemStandingScoresAndTheShoverIsCredited) {
    Sandbox box({{0, -33}, {0, -37}});
    box.run(1, {shove});
    runToScores(box);
    EXPECT_EQ(box.last(Kind::KnockedOut).other, 0);
    EXPECT_EQ(box.state().winner, 0);
    EXPECT_EQ(box.state().scores[0].wins, 1);
    EXPECT_EQ(box.state().scores[0].knockOuts, 1);
}

TEST(Round, AFallAfterStandingSteadyIsNobodysDoing) {
    Sandbox box({{0, -10}, {0, -14}});
    box.run(1, {shove});
    runToScores(box, {Command{}, forward});
    EXPECT_EQ(box.last(Kind::KnockedOut).seat, 1);
    EXPECT_EQ(box.last(Kind::KnockedOut).other, noSeat);
    EXPECT_EQ(box.state().scores[0].knockOuts, 0);
}

TEST(Round, NobodyScoresWhenTheLastGolemsFallTogether) {
    Sandbox box({{-3, -38}, {3, -37}});
    runToScores(box, {forward, forward});
    EXPECT_EQ(box.state().winner, noSeat);
    EXPECT_EQ(box.state().scores[0].wins + box.state().scores[1].wins, 0);
}

TEST(Round, TheLavaThrowsAWinnerBack) {
    Sandbox box({{0, -38}, {5, -36}});
    runToScores(box, {forward});
    box.edit([](State& state) { state.golems[1].position.z = -45; });
    box.run(150);
    EXPECT_TRUE(box.golem(1).alive);
    EXPECT_EQ(box.count(Kind::Bounced), 1);
}

TEST(Round, WithIdleGolemsStillEndsWithinNinetySecondsInEveryArena) {
    const MatchRules all = shippedRules(1);
    for (const Arena& arena : all.arenas) {
        Simulation simulation({.arenas = {arena}, .tuning = all.tuning});
        while (simulation.state().phase != Phase::RoundOver) {
            simulation.step({});
        }
        const bool firm = std::ranges::none_of(arena.pieces, [](const Piece& piece) {
            return piece.motion.brittleSeconds > 0 || piece.motion.tilt > 0;
        });
        EXPECT_GT(simulation.state().clock, kiln::toTicks(firm ? 43.0F : 1.0F)) << arena.name;
        EXPECT_LT(simulation.state().tick, kiln::toTicks(90)) << arena.name;
    }
}

TEST(Round, EndsAtTheLimitEvenForGolemsThatKeepAboveTheLava) {
    Sandbox box({{0, 0}, {5, 0}});
    while (box.state().phase != Phase::RoundOver) {
        box.edit([](State& state) { state.golems[0].position.y = state.golems[1].position.y = 30; });
        box.run(1);
    }
    EXPECT_LT(kiln::toSeconds(box.state().clock) + box.simulation.tuning().countdownSeconds, 90);
}

TEST(SuddenDeath, WarnsBeforeEachPieceDropsAndWorksInward) {
    const MatchRules rules = shippedRules(1);
    for (const Arena& arena : rules.arenas) {
        const SuddenDeath schedule(arena, rules.tuning);
        EXPECT_EQ(schedule.lavaLevel(40), schedule.lavaLevel(0));
        EXPECT_GT(schedule.lavaLevel(80), arena.highestGround());
        const auto distanceOf = [](const Piece& piece) { return glm::length(flat(piece.center)); };
        const float innermost = distanceOf(std::ranges::min(arena.pieces, {}, distanceOf));
        for (int piece = 0; piece < std::ssize(arena.pieces); ++piece) {
            const float distance = distanceOf(arena.pieces[piece]) - innermost;
            EXPECT_GE(schedule.crackTime(piece), 40);
            EXPECT_EQ(schedule.drop(piece, std::min(schedule.crackTime(piece) + 2.9F, 90.0F)), 0);
            EXPECT_EQ(schedule.drop(piece, 80) > 0, distance > 1) << arena.name << piece;
        }
    }
}

TEST(Match, EndsWhenAGolemHasTheWinsNeeded) {
    Sandbox box({{0, 0}, {0, -38}});
    box.runUntil([&] { return box.state().phase == Phase::MatchOver; }, {Command{}, Command{.right = 127}});
    EXPECT_EQ(box.state().round, 2);
    EXPECT_EQ(box.state().winner, 0);
    EXPECT_EQ(box.count(Kind::MatchEnded), 1);
}

TEST(Match, TwoGolemsStartOppositeEachOtherFacingTheMiddle) {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        MatchRules rules = shippedRules(seed);
        rules.seats = 2;
        const State state = Simulation(rules).state();
        EXPECT_LT(glm::length(flat(state.golems[0].position + state.golems[1].position)), 0.01F);
        EXPECT_GT(glm::dot(headingOf(state.golems[0].yaw()), glm::normalize(-flat(state.golems[0].position))),
                  0.999F);
    }
}

} // namespace
} // namespace lava::test
