#include "support/ordeal.h"
#include "support/toy_game.h"

#include <gtest/gtest.h>

namespace {

using namespace kiln;
using namespace support;

class Sessions : public testing::Test {
protected:
    Sessions() { lan.internet.conditions = {.delay = 0.07, .jitter = 0.01, .loss = 0.02F}; }

    void begin(int machines) {
        rules.machines = machines;
        for (int index = 0; index < machines; ++index) {
            const Room& room = lan.add(rules).player->room;
            lan.runUntil(3, [&] { return room.inside(); });
        }
        ASSERT_TRUE(lan.runUntil(5, [&] { return lan.all(&RollbackSession::underWay); }));
        lan.run(2);
    }
    const RollbackSession& session(int index) { return *lan[index].player->session(); }
    std::string finish() { return lan.runToTheEnd(60) ? lan.disagreement() : "it hung"; }

    ToyPlayer::Rules rules;
    Lan<ToyPlayer> lan;
};

TEST_F(Sessions, At150MsNobodyStallsAndAllKeepInStepThoughTheirClocksDoNot) {
    rules.lastTick = 3600;
    begin(4);
    lan[1].network.clockRate = 1.01;
    lan[2].network.clockRate = 0.99;
    lan.run(50);
    for (int index = 0; index < 4; ++index) {
        EXPECT_NEAR(session(index).tick(), session(0).tick(), 2);
        EXPECT_LE(session(index).stats().stalledTicks, 5);
        EXPECT_LE(session(index).stats().longestRollback, RollbackSession::longestPrediction);
        EXPECT_GE(session(index).inputDelay(), 2);
    }
    EXPECT_EQ(finish(), "");
}

TEST_F(Sessions, NearbyMachinesDelayNothing) {
    lan.internet.conditions = {};
    begin(2);
    EXPECT_LE(session(1).inputDelay(), 0);
    EXPECT_EQ(finish(), "");
}

TEST_F(Sessions, TheOthersWaitHalfASecondForAnOutageAndTakeTheMachineBack) {
    begin(3);
    lan[2].network.offlineUntil = lan.internet.time + 3;
    lan.run(2);
    EXPECT_EQ(lan[1].player->present, Machines(0b011));
    EXPECT_NEAR(session(0).stats().stalledTicks, 30, 5);
    lan.run(3);
    EXPECT_EQ(lan[1].player->present, Machines(0b111));
    EXPECT_EQ(finish(), "");
}

TEST_F(Sessions, AMachineTooSlowToPlayCostsTheOthersLittle) {
    begin(3);
    lan[2].frameSeconds = 0.7;
    const int before = session(0).tick();
    lan.run(20);
    EXPECT_GT(session(0).tick() - before, 20 * 60 * 3 / 4);
    EXPECT_EQ(finish(), "");
}

TEST_F(Sessions, ANewcomerIsSentTheStateAndTheMatchOutlivesItsHost) {
    begin(2);
    lan.run(3);
    lan.add(rules);
    lan.run(3);
    EXPECT_EQ(session(2).stats().snapshotsLoaded, 1);
    EXPECT_EQ(lan[0].player->present, Machines(0b111));
    lan[0].player.reset();
    lan.run(1.5);
    EXPECT_EQ(lan[2].player->present, Machines(0b110));
    EXPECT_EQ(finish(), "");
    EXPECT_EQ(session(1).stats().snapshotsLoaded + session(2).stats().snapshotsLoaded, 1);
}

TEST_F(Sessions, WhoeverIsCutOffForLongPlaysOnAloneAndThenRejoins) {
    for (const int victim : {0, 2}) {
        lan.machines.clear();
        lan.internet.machinesMade = 0;
        begin(3);
        lan[victim].network.offlineUntil = lan.internet.time + 9;
        lan.run(8);
        EXPECT_EQ(lan[victim].player->present.count(), 1U);
        lan.run(4);
        EXPECT_EQ(lan[1].player->present, Machines(0b111));
        EXPECT_EQ(finish(), "");
    }
}

TEST_F(Sessions, MachinesThatOnlyAChainLinksPlayTogether) {
    lan.internet.conditions.delay = 0.02;
    lan.internet.cuts = {{0, 2}, {1, 3}, {2, 3}};
    begin(4);
    lan.run(10);
    EXPECT_EQ(lan[2].player->present, Machines(0b1111));
    EXPECT_EQ(finish(), "");
}

TEST_F(Sessions, ADesyncIsFoundReportedAndRepaired) {
    for (const int faulty : {0, 1}) {
        lan.machines.clear();
        lan.internet.machinesMade = 0;
        begin(2);
        lan[faulty].player->faultyTick = 301;
        ASSERT_TRUE(lan.runToTheEnd(60));
        EXPECT_EQ(lan[1].player->desyncedAt, 330);
        EXPECT_EQ(session(0).stats().desyncs, 1);
        EXPECT_EQ(session(1).stats().desyncs, 1);
        EXPECT_EQ(lan[0].player->hash(), lan[1].player->hash());
    }
}

TEST(Ordeal, EveryMatchEndsAlikeOnEveryMachine) {
    const char* asked = std::getenv("KILN_ORDEALS");
    for (int seed = 1; seed <= (asked != nullptr ? std::stoi(asked) : 20); ++seed) {
        EXPECT_EQ(runOrdeal<ToyPlayer>(seed, ToyPlayer::Rules{}).fault, "") << "seed " << seed;
    }
}

} // namespace
