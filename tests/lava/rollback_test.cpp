#include "lava/bots/bot.h"
#include "lava/sandbox.h"

namespace lava::test {
namespace {

/// `commands[n]` leads from `states[n]` to `states[n + 1]`.
struct Recording {
    std::vector<State> states;
    std::vector<Commands> commands;
    std::map<Event::Kind, std::vector<int>> ticksOf;
};

template <class Player>
Recording record(Simulation& simulation, int ticks, Player play) {
    Recording recording{.states = {simulation.state()}};
    for (int tick = 0; tick < ticks; ++tick) {
        Commands& commands = recording.commands.emplace_back();
        for (int seat = 0; seat < maxSeats; ++seat) {
            commands[seat] = play(seat);
        }
        simulation.step(commands);
        recording.states.push_back(simulation.state());
        for (const Event& event : simulation.events()) {
            recording.ticksOf[event.kind].push_back(tick);
        }
    }
    return recording;
}

void expectSameReplay(Simulation& simulation, const Recording& recording, int from, int ticks) {
    simulation.restore(recording.states[from]);
    for (int tick = from; tick < std::min<int>(from + ticks, static_cast<int>(recording.commands.size()));
         ++tick) {
        simulation.step(recording.commands[tick]);
        ASSERT_EQ(hashState(simulation.state()), hashState(recording.states[tick + 1]))
            << "from " << from << " at " << tick;
    }
}

struct BotMatch : testing::Test {
    Simulation simulation{shippedRules(11)};
    std::array<Bot, maxSeats> bots = {
        {{0, Skill::Hard, 11}, {1, Skill::Hard, 11}, {2, Skill::Normal, 11}, {3, Skill::Hard, 11}}};
    Recording recording =
        record(simulation, 9000, [this](int seat) { return bots[seat].command(simulation); });
};

TEST_F(BotMatch, ReplaysFromEveryEarlierTick) {
    for (int from = static_cast<int>(recording.commands.size()) - 1; from >= 0 && !HasFailure(); --from) {
        expectSameReplay(simulation, recording, from, 4);
    }
}

TEST_F(BotMatch, ReplaysAcrossThrowsBlastsDeathsAndNewRounds) {
    for (const Kind kind : {Kind::Threw, Kind::Blast, Kind::Shoved, Kind::Hit, Kind::Deflected,
                            Kind::KnockedOut, Kind::RoundBegan}) {
        const std::vector<int>& ticks = recording.ticksOf[kind];
        ASSERT_FALSE(ticks.empty()) << static_cast<int>(kind);
        for (std::size_t index = 0; index < ticks.size(); index += 1 + ticks.size() / 15) {
            expectSameReplay(simulation, recording, std::max(0, ticks[index] - 20), 150);
        }
    }
}

TEST_F(BotMatch, ReplaysToTheEndInASimulationThatNeverSawTheStart) {
    Simulation fresh(shippedRules(11));
    expectSameReplay(fresh, recording, 4321, 9000);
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
    const Recording recording = record(simulation, 2400, [&](int seat) {
        const Golem& golem = simulation.state().golems[seat];
        Command command{.forward = 127, .jump = random.chance(0.02F)};
        command.setLook(
            {kiln::wrapAngle(yawOf(-flat(golem.position)) - golem.yaw()) + random.between(-0.5F, 0.5F), 0});
        return command;
    });
    ASSERT_TRUE(recording.ticksOf.contains(Event::Kind::Crumbled));
    for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
        expectSameReplay(simulation, recording, random.below(2400), 30);
    }
}

TEST(StateHash, ChangesWithAnyPartOfAGolem) {
    const State state = Simulation(shippedRules(1)).state();
    // Flipping each byte of the golem in turn finds any member that the hash leaves out. Only padding may not
    // count.
    int unnoticed = 0;
    for (std::size_t byte = 0; byte < sizeof(Golem); ++byte) {
        State changed = state;
        reinterpret_cast<unsigned char*>(changed.golems.data())[byte] ^= 1;
        unnoticed += hashState(changed) == hashState(state) ? 1 : 0;
    }
    constexpr int paddingAfterTwoBools = 6;
    EXPECT_EQ(unnoticed, paddingAfterTwoBools);
}

} // namespace
} // namespace lava::test
