#include "engine/core/base64.h"
#include "engine/signalling/tracker_transport.h"
#include "support/fake_webrtc.h"

#include <gmock/gmock.h>

namespace {

using kiln::LinkState;
using kiln::TransportState;
using Health = support::FakeTracker::Health;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Transports : public testing::Test {
protected:
    kiln::Transport& join(const std::string& servers = "ws://a,ws://b") { return join(servers, key); }
    kiln::Transport& join(const std::string& servers, const kiln::RoomKey& with) {
        std::unique_ptr<kiln::WebRtc> webRtc =
            std::make_unique<support::FakeWebRtc>(internet, static_cast<int>(machines.size()));
        return *machines.emplace_back(
            std::make_unique<kiln::TrackerTransport>(std::move(webRtc), with, servers, log));
    }

    void wait(double seconds) {
        for (const double end = now + seconds; now < end;) {
            now += 1.0 / 30;
            for (const std::unique_ptr<kiln::Transport>& machine : machines) {
                if (machine) {
                    poll(*machine);
                }
            }
        }
    }

    void poll(kiln::Transport& machine) {
        machine.poll(now);
        while (const std::optional<kiln::Datagram> datagram = machine.receive()) {
            received[{datagram->from, machine.self()}].emplace_back(datagram->bytes.begin(),
                                                                    datagram->bytes.end());
        }
    }

    static std::vector<LinkState> links(const kiln::Transport& transport) {
        std::vector<LinkState> states;
        for (const kiln::Peer& peer : transport.peers()) {
            states.push_back(peer.state);
        }
        return states;
    }

    static std::string offer(const std::string& payload) {
        return R"({"offer":{"sdp":")" + payload + R"("}})";
    }

    support::FakeInternet internet;
    support::FakeTracker& first = internet.trackers["ws://a"];
    support::FakeTracker& second = internet.trackers["ws://b"];
    std::string logged;
    kiln::Log log{[this](kiln::LogLevel, std::string_view, std::string_view message) { logged += message; }};
    kiln::RoomKey key{"the code"};
    std::vector<std::unique_ptr<kiln::Transport>> machines;
    /// By sender and receiver.
    std::map<std::pair<kiln::PeerId, kiln::PeerId>, std::vector<std::vector<std::uint8_t>>> received;
    double now = 1000;
};

TEST_F(Transports, FourLinkEachToEachOnceAndCarryDatagramsWhole) {
    for (int count = 0; count < 4; ++count) {
        join();
    }
    wait(2);
    EXPECT_EQ(internet.connectionsMade, 12);
    for (const auto& machine : machines) {
        EXPECT_EQ(machine->state(), TransportState::Ready);
        EXPECT_EQ(links(*machine), std::vector(3, LinkState::Linked));
    }
    const std::vector<std::uint8_t> largest(kiln::Transport::maxDatagramBytes, 7);
    machines[0]->send(machines[3]->self(), largest);
    machines[0]->send(machines[3]->self(), std::vector<std::uint8_t>(largest.size() + 1));
    const std::size_t announcements = first.seen.size();
    wait(61);
    EXPECT_EQ(received.size(), 1U);
    EXPECT_THAT((received[{machines[0]->self(), machines[3]->self()}]), ElementsAre(largest));
    EXPECT_EQ(internet.connectionsMade, 12);
    EXPECT_EQ(first.seen.size() - announcements, 8U);
}

TEST_F(Transports, MeetWhileOneTrackerIsDeadOrHangs) {
    for (const Health health : {Health::Dead, Health::Hanging}) {
        machines.clear();
        first.health = health;
        join();
        wait(20);
        const kiln::Transport& guest = join();
        wait(1);
        EXPECT_THAT(links(guest), ElementsAre(LinkState::Linked));
    }
}

TEST_F(Transports, SayThatNoTrackerAnswersAndMeetOnceOneDoes) {
    first.health = Health::Dead;
    second.health = Health::Hanging;
    const kiln::Transport& host = join();
    join();
    wait(7.5);
    EXPECT_EQ(host.state(), TransportState::Starting);
    wait(1);
    EXPECT_EQ(host.state(), TransportState::NoTracker);
    wait(600);
    EXPECT_LT(first.socketsOpened, 2 * 30);
    second.health = Health::Working;
    wait(40);
    EXPECT_EQ(host.state(), TransportState::Ready);
    EXPECT_THAT(links(host), ElementsAre(LinkState::Linked));
}

TEST_F(Transports, SayThatThereIsNoRouteAndLinkOnceThereIs) {
    internet.cutOff = {0};
    const kiln::Transport& host = join();
    const kiln::Transport& guest = join();
    wait(9.5);
    EXPECT_THAT(links(guest), ElementsAre(LinkState::Connecting));
    for (const double seconds : {1.5, 50.0}) {
        wait(seconds);
        EXPECT_THAT(links(host), ElementsAre(LinkState::NoRoute));
        EXPECT_THAT(links(guest), ElementsAre(LinkState::NoRoute));
    }
    internet.cutOff = {};
    wait(1);
    EXPECT_THAT(links(guest), ElementsAre(LinkState::Linked));
}

TEST_F(Transports, LinkAgainAfterAnOutageOfAnyLength) {
    const kiln::Transport& host = join();
    const kiln::Transport& guest = join();
    for (const double seconds : {3, 9, 20, 45, 200}) {
        wait(2);
        internet.cutOff = {1};
        first.health = second.health = Health::Hanging;
        wait(seconds);
        EXPECT_EQ(links(host) == std::vector{LinkState::Linked}, seconds == 3);
        internet.cutOff = {};
        first.health = second.health = Health::Working;
        wait(seconds < 10 ? 10 : 40);
        EXPECT_THAT(links(host), ElementsAre(LinkState::Linked)) << seconds;
        EXPECT_THAT(links(guest), ElementsAre(LinkState::Linked)) << seconds;
    }
}

TEST_F(Transports, LinkAgainWithOneThatHasSleptWhicheverOffers) {
    join();
    join();
    for (const int sleeper : {0, 1}) {
        for (const double seconds : {12, 100}) {
            wait(2);
            std::unique_ptr<kiln::Transport> asleep = std::move(machines[sleeper]);
            wait(seconds);
            machines[sleeper] = std::move(asleep);
            wait(11);
            EXPECT_THAT(links(*machines[0]), ElementsAre(LinkState::Linked)) << sleeper << ' ' << seconds;
            EXPECT_THAT(links(*machines[1]), ElementsAre(LinkState::Linked)) << sleeper << ' ' << seconds;
        }
    }
}

TEST_F(Transports, OneThatLeavesOrIsBannedIsGoneAndNoReplayBringsItBack) {
    kiln::Transport& host = join();
    join();
    const kiln::Transport& pest = join();
    wait(2);
    host.ban(pest.self());
    machines[1].reset();
    wait(1);
    EXPECT_THAT(links(host), IsEmpty());
    for (const std::string& message : first.seen) {
        second.tellAll(message);
    }
    wait(20);
    EXPECT_THAT(links(host), IsEmpty());
}

TEST_F(Transports, WithoutTheCodeNothingCanBeReadOrChanged) {
    const kiln::Transport& host = join();
    join();
    const kiln::RoomKey otherKey("the codf");
    const kiln::Transport& stranger = join("ws://a", otherKey);
    wait(2);
    EXPECT_NE(otherKey.topic(), key.topic());
    EXPECT_THAT(links(stranger), IsEmpty());

    for (const std::string& message : std::vector(first.seen)) {
        std::string payload(kiln::readTrackerMessage(message).payload);
        EXPECT_THAT(message + *kiln::decodeBase64(payload),
                    Not(testing::ContainsRegex("192.0.2|candidate|the code")));
        EXPECT_NE(key.open(payload).has_value(), otherKey.open(payload).has_value());
        first.tellAll(message);
        payload[payload.size() / 2] = payload[payload.size() / 2] == 'A' ? 'B' : 'A';
        EXPECT_FALSE(key.open(payload));
        first.tellAll(offer(payload));
        first.tellAll(message.substr(0, message.size() / 9));
    }
    wait(5);
    EXPECT_THAT(links(host), ElementsAre(LinkState::Linked));
    EXPECT_EQ(internet.connectionsMade, 2);
}

TEST_F(Transports, OneWithTheCodeCannotSpeakForAnother) {
    const kiln::Transport& host = join();
    wait(1);
    join();
    wait(1);
    const std::string genuine = *key.open(kiln::readTrackerMessage(first.seen[1]).payload);
    const std::size_t headerBytes = genuine.size() - kiln::SignedMessage::read(genuine)->text().size();
    const std::string goodbye = kiln::writeSignal({.sequence = 1000, .leaving = true});
    first.tellAll(offer(key.seal(genuine.substr(0, headerBytes) + goodbye)));
    first.tellAll(offer(key.seal(kiln::Identity().sign(goodbye))));
    wait(2);
    EXPECT_THAT(links(host), ElementsAre(LinkState::Linked));
}

TEST_F(Transports, PeersAndBytesAreLimited) {
    kiln::Transport& host = join();
    const kiln::Transport& guest = join();
    wait(1);
    for (int count = 0; count < 12; ++count) {
        first.tellAll(offer(key.seal(kiln::Identity().sign(kiln::writeSignal({.sequence = 1})))));
    }
    for (int count = 0; count < 1000; ++count) {
        host.send(guest.self(), std::vector<std::uint8_t>(899));
    }
    wait(0.2);
    EXPECT_EQ(host.peers().size(), kiln::Transport::maxPeers);
    EXPECT_EQ((received[{host.self(), guest.self()}].size()), 128U);
}

TEST_F(Transports, NameWhatStopsThemFromStarting) {
    const kiln::Transport& listed = join("");
    const kiln::Transport& mistyped = join("stun:a");
    machines.push_back(
        std::make_unique<kiln::TrackerTransport>(kiln::Error{"it is off"}, key, "ws://a", log));
    wait(1);
    EXPECT_EQ(listed.state(), TransportState::Ready);
    EXPECT_EQ(internet.trackers["ws://listed"].socketsOpened, 1);
    EXPECT_EQ(mistyped.state(), TransportState::BadServers);
    EXPECT_EQ(machines[2]->state(), TransportState::NoWebRtc);
    EXPECT_THAT(logged, testing::AllOf(HasSubstr("no tracker is named"), HasSubstr("it is off")));
    EXPECT_EQ(first.socketsOpened, 0);
}

// Python's hashlib gives the same.
TEST(RoomKey, GivesEveryReleaseTheSameTopic) {
    EXPECT_EQ(kiln::RoomKey("the code").topic(), "eO0ExgggE1RjQ4drL1Z1");
}

} // namespace
