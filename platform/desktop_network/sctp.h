#pragma once

#include "engine/platform/webrtc.h"
#include "platform/desktop_network/datagram_queue.h"

#include <functional>

namespace kiln {

/// Random numbers that tell this association's packets from any other's.
struct SctpSecrets {
    std::uint32_t tag = 1;
    std::uint32_t firstTsn = 0;
    std::array<std::uint8_t, 8> cookie{};
};

/// As much of SCTP (RFC 9260, with RFC 3758) as one pre-negotiated, unordered, never retransmitted data
/// channel needs. It has no congestion control, so its user must limit what it sends.
///
/// It acknowledges the newest chunk as if none before it were lost. A browser then never waits for a lost
/// one, and does not slow down for it.
class Sctp {
public:
    using Bytes = std::span<const std::uint8_t>;

    Sctp(const SctpSecrets& secrets, std::function<void(Bytes)> sendPacket);

    void poll(double now);
    ChannelState state() const { return state_; }

    void receivePacket(Bytes packet);

    void send(Bytes message);
    /// Good until the next packet. Empty when nothing has arrived.
    Bytes receive() { return messages_.pop(); }
    bool hasMessages() const { return !messages_.empty(); }

    /// The CRC-32C of a packet, with its checksum field taken as zero.
    static std::uint32_t checksum(Bytes packet);

private:
    class Packet;

    void readChunk(std::uint8_t type, std::uint8_t flags, Bytes value);
    bool readInit(Bytes value);
    void echoCookie(Bytes parameters);
    void readData(std::uint8_t flags, Bytes value);
    void noteArrival(std::uint32_t tsn);
    void addInit(Packet& packet) const;
    void addAcknowledgement(Packet& packet);
    void reply(std::uint8_t type, Bytes value);

    SctpSecrets secrets_;
    std::function<void(Bytes)> sendPacket_;
    ChannelState state_ = ChannelState::Connecting;
    double now_ = 0;
    double initAt_ = 0;
    std::uint32_t peerTag_ = 0;

    /// A TSN, or transmission sequence number, counts the chunks of data.
    std::uint32_t nextTsn_;
    std::uint32_t acknowledgedTsn_;
    std::uint32_t newestPeerTsn_ = 0;
    int unacknowledged_ = 0;
    double acknowledgeAt_ = 0;

    /// A browser splits even a small message when its window is nearly full.
    std::array<std::uint8_t, PeerConnection::maxMessageBytes> partial_{};
    std::size_t partialSize_ = 0;
    std::optional<std::uint32_t> nextPartTsn_;
    DatagramQueue messages_;
};

} // namespace kiln
