#include "robodash/pilot/autopilot.h"
#include "robodash/pilot/statistics.h"
#include "robodash/sandbox.h"
#include "support/missed_fields.h"

namespace robodash::test {
namespace {

template <class Condition>
void flyUntil(Simulation& simulation, Condition holds) {
    Autopilot pilot(false);
    const int deadline = simulation.state().tick + kiln::toTicks(1200);
    while (!holds() && simulation.state().tick < deadline) {
        simulation.tick(pilot.command(simulation));
    }
    ASSERT_TRUE(holds());
}

TEST(Junction, CannotBeStoppedOrReversedAndShiftsTheOriginWithoutAJump) {
    Simulation simulation({.seed = 2, .invulnerable = true});
    const State& state = simulation.state();
    const glm::ivec2 exit = simulation.stage().section.exit;
    const auto place = [&state] { return glm::vec2(state.origin) + state.player.robot.runner.position; };
    flyUntil(simulation, [&] { return state.riding; });
    while (state.riding) {
        const float before = place().x;
        simulation.tick({.move = {-127, 0}, .jump = true, .dash = true});
        // The last step ends at the new origin.
        EXPECT_THAT(place().x - before,
                    testing::AllOf(testing::Ge(state.riding ? 0.16F : 0), testing::Lt(0.175F)));
    }
    EXPECT_EQ(state.origin, exit);
    EXPECT_EQ(simulation.stage().section.number, 2);
    EXPECT_EQ(state.enemies.count(), std::ssize(generateSection(2, 2).enemies));
    for (int tick = 0; tick < 300; ++tick) {
        simulation.tick({.move = {-127, 0}, .jump = tick % 40 < 25, .dash = tick % 50 == 0});
        ASSERT_GT(state.player.robot.runner.position.x, hall::innerDoor);
    }
}

TEST(LongRun, KeepsItsCoordinatesSmallAndItsJumpTheSame) {
    Simulation simulation({.seed = 5, .invulnerable = true, .build = Build{}});
    const State& state = simulation.state();
    flyUntil(simulation, [&] { return simulation.stage().section.number == 2; });
    const float early = measureJump(simulation);
    flyUntil(simulation, [&] { return state.origin.x > 4000; });
    EXPECT_LT(glm::length(state.player.robot.runner.position), 1);
    EXPECT_NEAR(measureJump(simulation), early, 1e-4);
    EXPECT_GT(early, 3);
}

TEST(Autopilot, NeverStallsAndSurvivesTheStart) {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        const Outcome outcome = playRun({.seed = seed}, kiln::toTicks(60));
        EXPECT_LT(outcome.longestStall, kiln::toTicks(10)) << seed;
        EXPECT_GE(outcome.tally.distance, 350) << seed;
        EXPECT_GT(outcome.tally.kills, 2) << seed;
    }
}

TEST(Monkey, NeverEndsUpInTheGround) {
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        Simulation simulation(
            {.seed = seed, .firstSection = 2 + static_cast<int>(seed), .invulnerable = true});
        kiln::Random random(seed);
        Command command;
        for (int tick = 0; tick < 3000; ++tick) {
            if (random.chance(0.12F)) {
                command = {.move = Command::quantize({random.between(-0.8F, 3), random.between(-1.2F, 1)}),
                           .aim = Command::quantize({random.between(-1, 1), random.between(-1, 1)}),
                           .jump = random.chance(0.6F),
                           .dash = random.chance(0.2F),
                           .swap = random.chance(0.3F),
                           .arms = {random.chance(0.5F), random.chance(0.5F)}};
            }
            simulation.tick(command);
            const kiln::Rect core =
                kiln::Rect::around(simulation.state().player.robot.center(), glm::vec2(0.2F));
            ASSERT_FALSE(simulation.stage().section.meetsGround(core)) << seed << " at tick " << tick;
        }
    }
}

TEST(StateFields, NoneIsMissed) {
    support::FieldAudit audit;
    audit.check<State>();
    EXPECT_THAT(audit.faulty, testing::IsEmpty());
    EXPECT_GE(audit.structs, 20);
}

TEST(StateFields, ComeBackFromTheirBytesAllThroughAGuardiansSection) {
    Simulation simulation({.seed = 3, .firstSection = 4, .invulnerable = true});
    for (Autopilot pilot; simulation.stage().section.number == 4;
         simulation.tick(pilot.command(simulation))) {
        if (simulation.state().tick % 20 == 0) {
            const auto loaded = loadState(saveState(simulation.state()));
            ASSERT_TRUE(loaded) << loaded.error().message;
            ASSERT_EQ(hashOf(**loaded), hashOf(simulation.state()));
        }
    }
}

} // namespace
} // namespace robodash::test
