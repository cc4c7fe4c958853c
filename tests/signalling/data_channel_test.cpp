#include "engine/core/random.h"
#include "platform/desktop_network/data_channel.h"

#include <gmock/gmock.h>

namespace {

using kiln::ChannelState;
using Octets = std::vector<std::uint8_t>;

/// Joins the first two agents that it opens.
class LossyIce final : public kiln::Ice {
public:
    LossyIce(int lossPercent, std::uint64_t seed) : lossPercent_(lossPercent), random_(seed) {}

    void useServers(std::span<const kiln::IceServer>) override {}
    bool ready() const override { return true; }
    void poll() override {}
    std::unique_ptr<kiln::IceAgent> open(const kiln::IceAgentDesc&) override {
        return std::make_unique<End>(*this, opened_++);
    }

    Octets wire;

private:
    struct End final : kiln::IceAgent {
        End(LossyIce& owner, int which) : ice(owner), side(which) {}

        std::string localCandidates() const override { return ""; }
        void setRemoteCredentials(const std::string&, const std::string&) override {}
        void addRemoteCandidate(const std::string&) override {}
        bool connected() const override { return true; }
        kiln::DatagramQueue& arrived() override { return ice.queues_[side]; }
        void send(std::span<const std::uint8_t> bytes) override {
            EXPECT_LE(bytes.size(), 1200U);
            ice.wire.insert(ice.wire.end(), bytes.begin(), bytes.end());
            if (ice.random_.below(100) >= ice.lossPercent_) {
                ice.queues_[1 - side].push(bytes);
            }
        }

        LossyIce& ice;
        int side;
    };

    int lossPercent_;
    kiln::Random random_;
    int opened_ = 0;
    std::vector<kiln::DatagramQueue> queues_{2};
};

struct ChannelPair {
    explicit ChannelPair(int lossPercent, std::uint64_t seed = 1) : ice(lossPercent, seed) {}

    void introduce() const {
        offerer->setRemoteDescription(*answerer->localDescription());
        answerer->setRemoteDescription(*offerer->localDescription());
    }
    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            now += 1.0 / 60;
            offerer->poll(now);
            answerer->poll(now);
        }
    }

    LossyIce ice;
    std::unique_ptr<kiln::DataChannel> offerer = std::make_unique<kiln::DataChannel>(ice, true);
    std::unique_ptr<kiln::DataChannel> answerer = std::make_unique<kiln::DataChannel>(ice, false);
    double now = 0;
};

TEST(DataChannel, OpensThroughLossAndNeverHoldsAMessageBack) {
    const Octets message(kiln::PeerConnection::maxMessageBytes, 0x5A);
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        ChannelPair pair(20, seed);
        pair.introduce();
        pair.wait(600);
        ASSERT_EQ(pair.offerer->state(), ChannelState::Open) << seed;
        int arrived = 0;
        for (int count = 0; count < 200; ++count) {
            pair.offerer->send(message);
            pair.answerer->send(Octets{1});
            pair.wait(1);
            arrived += std::ranges::equal(pair.answerer->receive(), message) ? 1 : 0;
            EXPECT_TRUE(pair.answerer->receive().empty());
        }
        EXPECT_NEAR(arrived, 160, 20);
        const Octets& wire = pair.ice.wire;
        EXPECT_EQ(std::search_n(wire.begin(), wire.end(), 8, message[0]), wire.end());
    }
}

TEST(DataChannel, RefusesACertificateThatSignallingDidNotName) {
    for (const bool offererIsMisled : {false, true}) {
        ChannelPair pair(0);
        std::array descriptions{*pair.offerer->localDescription(), *pair.answerer->localDescription()};
        descriptions[offererIsMisled ? 1 : 0].fingerprint = kiln::DtlsCertificate().fingerprint();
        pair.answerer->setRemoteDescription(descriptions[0]);
        pair.offerer->setRemoteDescription(descriptions[1]);
        pair.wait(60);
        EXPECT_EQ((offererIsMisled ? pair.offerer : pair.answerer)->state(), ChannelState::Closed);
        EXPECT_NE((offererIsMisled ? pair.answerer : pair.offerer)->state(), ChannelState::Open);
    }
}

TEST(DataChannel, DeliversTheLastMessageBeforeItCloses) {
    ChannelPair pair(0);
    pair.introduce();
    pair.wait(30);
    pair.offerer->send(Octets{9});
    pair.offerer.reset();
    pair.answerer->poll(pair.now);
    EXPECT_EQ(pair.answerer->state(), ChannelState::Open);
    EXPECT_EQ(pair.answerer->receive().size(), 1U);
    EXPECT_EQ(pair.answerer->state(), ChannelState::Closed);
}

Octets sctpPacket(std::uint8_t tag, const Octets& chunks) {
    Octets packet{0x13, 0x88, 0x13, 0x88, 0, 0, 0, tag, 0, 0, 0, 0};
    std::ranges::copy(chunks, std::back_inserter(packet));
    const std::uint32_t checksum = kiln::Sctp::checksum(packet);
    for (int index = 0; index < 4; ++index) {
        packet[8 + index] = static_cast<std::uint8_t>(checksum >> (24 - 8 * index));
    }
    return packet;
}

TEST(Sctp, JoinsPartsAndIgnoresWhatIsDamagedOrNotItsOwn) {
    // RFC 3720's example for 32 bytes of zeros.
    EXPECT_EQ(kiln::Sctp::checksum(Octets(32)), 0xAA36'918A);

    const auto sctp = std::make_unique<kiln::Sctp>(kiln::SctpSecrets{.tag = 7}, [](kiln::Sctp::Bytes) {});
    const auto data = [](std::uint8_t flags, std::uint8_t tsn) {
        return Octets{0, flags, 0, 17, 0, 0, 0, tsn, 0, 0, 0, 0, 0, 0, 0, 53, tsn, 0, 0, 0};
    };
    sctp->receivePacket(sctpPacket(0, {1, 0, 0, 20, 0, 0, 0, 9, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1}));
    for (const Octets& chunk : {data(6, 1), data(4, 2), data(5, 3), data(6, 4), data(5, 6)}) {
        sctp->receivePacket(sctpPacket(7, chunk));
    }
    EXPECT_TRUE(std::ranges::equal(sctp->receive(), Octets{1, 2, 3}));

    Octets damaged = sctpPacket(7, data(7, 7));
    damaged.back() ^= 1;
    sctp->receivePacket(damaged);
    sctp->receivePacket(sctpPacket(8, data(7, 8)));
    sctp->receivePacket(sctpPacket(8, {6, 0, 0, 4}));
    EXPECT_TRUE(sctp->receive().empty());
    EXPECT_EQ(sctp->state(), ChannelState::Open);
    sctp->receivePacket(sctpPacket(7, {6, 0, 0, 4}));
    EXPECT_EQ(sctp->state(), ChannelState::Closed);
}

} // namespace
