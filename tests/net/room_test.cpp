#include "support/ordeal.h"
#include "support/toy_game.h"

#include <gtest/gtest.h>

namespace {

using namespace kiln;
using namespace support;

/// Its machines never begin a match.
class Rooms : public testing::Test {
protected:
    Rooms() { lan.internet.conditions = {.delay = 0.05, .jitter = 0.02, .loss = 0.05F, .duplicates = 0.05F}; }

    Room& add(ToyPlayer::Rules rules = {}) {
        rules.machines = maxMachines + 1;
        return lan.add(rules).player->room;
    }
    /// One after another, so that each one's slot is its number.
    void gather(int count) {
        for (int index = 0; index < count; ++index) {
            const Room& room = add();
            ASSERT_TRUE(lan.runUntil(3, [&] { return room.inside(); }));
        }
        lan.run(1);
    }
    Room& room(int index) { return lan[index].player->room; }
    std::string_view failureOf(const Room& room) {
        lan.runUntil(15, [&] { return room.failure().has_value(); });
        return room.failure() ? roomFailureNames[static_cast<int>(*room.failure())] : "none";
    }
    /// Each machine's count of members and its leader's slot.
    std::string views() {
        std::string all;
        for (const auto& machine : lan.machines) {
            if (machine.player && machine.player->room.inside()) {
                all += concat(machine.player->room.roster().count(), '/', machine.player->room.leaderSlot(),
                              ' ');
            }
        }
        return all;
    }

    Lan<ToyPlayer> lan;
};

TEST_F(Rooms, FourGetInAndMeasureTheirPingsAndTheFifthIsToldItIsFull) {
    gather(4);
    EXPECT_EQ(views(), "4/0 4/0 4/0 4/0 ");
    EXPECT_NEAR(room(1).roundTrip(2), 0.135, 0.03);
    EXPECT_EQ(failureOf(add()), "full");
    EXPECT_EQ(views(), "4/0 4/0 4/0 4/0 ");
}

TEST_F(Rooms, EachWayOfNotGettingInHasItsOwnNameWithin15Seconds) {
    gather(2);
    EXPECT_EQ(failureOf(add({.code = "another"})), "no_room");
    EXPECT_EQ(failureOf(add({.release = 8})), "other_release");
    lan[3].player.reset();
    for (const auto& [state, name] : {std::pair(TransportState::NoWebRtc, "no_webrtc"),
                                      {TransportState::NoTracker, "no_tracker"},
                                      {TransportState::Starting, "no_tracker"},
                                      {TransportState::BadServers, "bad_servers"}}) {
        const Room& room = add();
        lan.machines.back().network.state = state;
        EXPECT_EQ(failureOf(room), name);
    }
    const Room& stranded = add();
    lan.internet.cuts = {{0, lan.machines.back().network.number}, {1, lan.machines.back().network.number}};
    EXPECT_EQ(failureOf(stranded), "no_route");
    EXPECT_TRUE(room(0).someoneUnreachable());
    room(0).lock(true);
    EXPECT_EQ(failureOf(add()), "locked");
    EXPECT_EQ(views(), "2/0 2/0 ");
}

TEST_F(Rooms, OnlyTheLeaderRemovesAndLocks) {
    gather(3);
    room(1).remove(2);
    room(1).lock(true);
    lan.run(1);
    EXPECT_EQ(views(), "3/0 3/0 3/0 ");
    EXPECT_FALSE(room(0).roster().locked);
    room(0).remove(1);
    EXPECT_EQ(failureOf(room(1)), "removed");
    lan.run(1);
    EXPECT_EQ(views(), "2/0 2/0 ");
}

TEST_F(Rooms, TheLongestServingLeadsAtOnceWhenTheLeaderLeaves) {
    gather(3);
    lan[1].player.reset();
    lan.run(1);
    gather(1);
    lan[0].player.reset();
    lan.run(1);
    EXPECT_EQ(views(), "2/2 2/2 ");
}

TEST_F(Rooms, ASilentMemberLagsIsDroppedAndComesBackToItsSlotThroughTheLock) {
    gather(4);
    room(0).lock(true);
    lan[1].player.reset();
    lan[2].network.offlineUntil = lan.internet.time + 8;
    lan.run(1);
    EXPECT_TRUE(room(0).lagging(2));
    lan.run(5);
    EXPECT_EQ(views(), "2/0 1/2 2/0 ");
    lan.run(4);
    EXPECT_EQ(views(), "3/0 3/0 3/0 ");
    EXPECT_EQ(room(2).ownSlot(), 2);
}

TEST_F(Rooms, ALeaderThatWasCutOffRejoinsUnderItsSuccessor) {
    gather(3);
    lan[0].network.offlineUntil = lan.internet.time + 20;
    lan.run(7);
    EXPECT_EQ(views(), "1/0 2/1 2/1 ");
    lan.run(15);
    EXPECT_EQ(views(), "3/1 3/1 3/1 ");
}

TEST_F(Rooms, SomeoneWithNoRouteToTheLeaderGetsInThroughAThird) {
    gather(2);
    lan.internet.cuts = {{0, 2}};
    gather(1);
    EXPECT_EQ(views(), "3/0 3/0 3/0 ");
    EXPECT_TRUE(room(2).relayed(0));
    lan.run(2);
    EXPECT_NEAR(room(2).roundTrip(0), 0.27, 0.06);
    lan.internet.cuts = {};
    EXPECT_TRUE(lan.runUntil(2, [&] { return !room(2).relayed(0); }));
}

TEST_F(Rooms, TheNewestNoteArrivesWholeAtLatecomersToo) {
    gather(2);
    std::string large(RoomNote::maxBytes, ' ');
    std::ranges::generate(large, [this] { return static_cast<char>(lan.internet.random.next()); });
    room(1).post(1, std::string(20'000, 'x'));
    lan.run(0.2);
    room(1).post(1, large);
    room(0).postTo(1, 2, "");
    lan.internet.conditions.jitter = 0;
    gather(1);
    EXPECT_TRUE(
        lan.runUntil(30, [&] { return room(2).read(1, 1) != nullptr && room(0).read(1, 1) != nullptr; }));
    EXPECT_TRUE(room(0).read(1, 1)->bytes == large && room(2).read(1, 1)->bytes == large);
    EXPECT_NE(room(1).read(0, 2), nullptr);
    EXPECT_EQ(room(2).read(0, 2), nullptr);
}

TEST_F(Rooms, NoiseFromSomeoneWithTheCodeChangesNothing) {
    gather(3);
    SimulatedNetwork network(lan.internet);
    const auto noisy = network.open({"code"}, silentLog);
    Random random(1);
    for (int burst = 0; burst < 300; ++burst) {
        noisy->poll(network.now());
        for (const Peer& peer : noisy->peers()) {
            std::vector<std::uint8_t> bytes(random.below(60));
            std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random.below(4)); });
            noisy->send(peer.id, bytes);
        }
        lan.run(0.02);
    }
    EXPECT_EQ(views(), "3/0 3/0 3/0 ");
}

} // namespace
