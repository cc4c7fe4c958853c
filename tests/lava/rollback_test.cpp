#include "lava/bots/bot.h"
#include "lava/sandbox.h"
#include "support/missed_fields.h"

namespace lava::test {
namespace {

/// `commands[n]` leads from `states[n]` to `states[n + 1]`.
struct Take {
    std::vector<State> states;
    std::vector<Commands> commands;
    std::map<Event::Kind, std::vector<int>> ticksOf;
};

template <class Player>
Take record(Simulation& simulation, int ticks, Player play) {
    Take take{.states = {simulation.state()}};
    for (int tick = 0; tick < ticks; ++tick) {
        Commands& commands = take.commands.emplace_back();
        for (int seat = 0; seat < maxSeats; ++seat) {
            commands[seat] = play(seat);
        }
        simulation.step(commands);
        take.states.push_back(simulation.state());
        for (const Event& event : simulation.events()) {
            take.ticksOf[event.kind].push_back(tick);
        }
    }
    return take;
}

void expectSameReplay(Simulation& simulation, const Take& take, int from, int ticks) {
    simulation.restore(take.states[from]);
    for (int tick = from; tick < std::min<int>(from + ticks, static_cast<int>(take.commands.size()));
         ++tick) {
        simulation.step(take.commands[tick]);
        ASSERT_EQ(hashState(simulation.state()), hashState(take.states[tick + 1]))
            << "from " << from << " at " << tick;
    }
}

struct BotMatch : testing::Test {
    Simulation simulation{shippedRules(11)};
    std::array<Bot, maxSeats> bots = {
        {{0, Skill::Hard, 11}, {1, Skill::Hard, 11}, {2, Skill::Normal, 11}, {3, Skill::Hard, 11}}};
    Take take = record(simulation, 9000, [this](int seat) { return bots[seat].command(simulation); });
};

TEST_F(BotMatch, ReplaysFromEveryEarlierTick) {
    for (int from = static_cast<int>(take.commands.size()) - 1; from >= 0 && !HasFailure(); --from) {
        expectSameReplay(simulation, take, from, 4);
    }
}

TEST_F(BotMatch, ReplaysAcrossThrowsBlastsDeathsAndNewRounds) {
    for (const Kind kind : {Kind::Threw, Kind::Blast, Kind::Shoved, Kind::Hit, Kind::Deflected,
                            Kind::KnockedOut, Kind::RoundBegan, Kind::PickedUp, Kind::WispRose}) {
        const std::vector<int>& ticks = take.ticksOf[kind];
        ASSERT_FALSE(ticks.empty()) << static_cast<int>(kind);
        for (std::size_t index = 0; index < ticks.size(); index += 1 + ticks.size() / 15) {
            expectSameReplay(simulation, take, std::max(0, ticks[index] - 20), 150);
        }
    }
}

TEST_F(BotMatch, ReplaysToTheEndInASimulationThatNeverSawTheStart) {
    Simulation fresh(shippedRules(11));
    expectSameReplay(fresh, take, 4321, 9000);
}

TEST_F(BotMatch, PlaysTheSameHoweverMuchOfTheNextRoundWasPrepared) {
    ASSERT_GE(take.ticksOf[Kind::RoundBegan].size(), 2U);
    for (const int tick : take.ticksOf[Kind::RoundBegan]) {
        for (const int steps : {1, maxPieces + 1}) {
            Simulation fresh(shippedRules(11));
            fresh.restore(take.states[tick]);
            int worked = 0;
            for (int step = 0; step < steps; ++step) {
                worked += fresh.prepareNextStage() ? 1 : 0;
            }
            const std::vector<Piece>& pieces = fresh.rules().arenas[take.states[tick + 1].arena].pieces;
            EXPECT_EQ(worked, std::min(steps, static_cast<int>(pieces.size())));
            expectSameReplay(fresh, take, tick, 400);
        }
    }
}

TEST_F(BotMatch, ReturnsToAnEarlierArenaWhileTheNextIsBeingPrepared) {
    Simulation fresh(shippedRules(11));
    fresh.restore(take.states[take.ticksOf[Kind::RoundBegan].at(0) + 1]);
    ASSERT_TRUE(fresh.prepareNextStage());
    expectSameReplay(fresh, take, 0, 400);
    EXPECT_EQ(fresh.stagesBuilt(), 3);
}

TEST(Rollback, HoldsOnMovingGroundAndWithEveryVariant) {
    for (const int arena : {4, 5, 6, 7, 8, 9, 10}) {
        MatchRules rules = shippedRules(2, arena);
        rules.variants = *Variants::parse("teams,low-gravity,ice,giant-blasts,shield");
        Simulation simulation(rules);
        std::array<Bot, maxSeats> bots = {
            {{0, Skill::Hard, 2}, {1, Skill::Hard, 2}, {2, Skill::Hard, 2}, {3, Skill::Hard, 2}}};
        const Take take = record(simulation, 1500, [&](int seat) { return bots[seat].command(simulation); });
        for (int from = 1450; from >= 0 && !HasFailure(); from -= 37) {
            expectSameReplay(simulation, take, from, 40);
        }
    }
}

// Bots avoid walls and each other. Random players lean on both, which is where Bullet would remember
// contacts.
TEST(Rollback, HoldsForGolemsPressedTogetherOnCrumblingGround) {
    Simulation simulation(shippedRules(5));
    State late = simulation.state();
    late.phase = Phase::Fight;
    late.clock = kiln::toTicks(38);
    simulation.restore(late);
    kiln::Random random(5);
    const Take take = record(simulation, 2400, [&](int seat) {
        const Golem& golem = simulation.state().golems[seat];
        Command command{.forward = 127, .jump = random.chance(0.02F)};
        command.turnFrom(
            simulation.state().commands[seat],
            {kiln::wrapAngle(yawOf(-flat(golem.position)) - golem.yaw()) + random.between(-0.5F, 0.5F), 0});
        return command;
    });
    ASSERT_TRUE(take.ticksOf.contains(Event::Kind::Crumbled));
    for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
        expectSameReplay(simulation, take, random.below(2400), 30);
    }
}

TEST(StateFields, NoneIsMissed) {
    support::FieldAudit audit;
    audit.check<State>();
    EXPECT_THAT(audit.faulty, testing::IsEmpty());
    EXPECT_GE(audit.structs, 6);
}

TEST_F(BotMatch, GoesOnFromItsSavedBytesAndSurvivesAnyThatLoad) {
    kiln::Random random(1);
    int refused = 0;
    for (int tick = 0; tick < 8000; tick += 40) {
        std::string bytes = saveState(take.states[tick]);
        simulation.restore(*loadState(bytes, simulation.rules()));
        simulation.step(take.commands[tick]);
        ASSERT_EQ(hashState(simulation.state()), hashState(take.states[tick + 1]));

        for (int flip = 0; flip < 5; ++flip) {
            char& byte = bytes[random.below(static_cast<int>(bytes.size()))];
            byte = static_cast<char>(byte ^ 1 << random.below(8));
            const kiln::Result<State> damaged = loadState(bytes, simulation.rules());
            refused += damaged ? 0 : 1;
            simulation.restore(damaged ? *damaged : take.states[tick]);
            simulation.step(take.commands[tick]);
        }
    }
    EXPECT_THAT(refused, support::AllOf(testing::Gt(100), testing::Lt(900)));
}

TEST(Command, ThatIsRepeatedNeitherTurnsNorJumpsAgain) {
    Sandbox box({{0, 0}, {0, -30}});
    box.run(200, {Command{.yaw = 1000, .pitch = 30'000, .jump = true}});
    EXPECT_EQ(box.count(Kind::Jumped) + box.count(Kind::AirJumped), 1);
    EXPECT_EQ(box.golem().yawUnits, 1000);
    // The limit of the pitch has moved the offset, so the way back begins at once.
    box.run(1, {Command{.yaw = 1000, .pitch = 29'000}});
    EXPECT_NEAR(box.golem().pitch(), steepestPitch - 1000 * radiansPerAngleUnit, 1e-3);
}

} // namespace
} // namespace lava::test
