#pragma once

#include "engine/signalling/crypto.h"
#include "engine/signalling/peer_link.h"
#include "engine/signalling/tracker.h"

namespace kiln {

/// Finds peers through all its trackers at once, and links to each over WebRTC.
class TrackerTransport final : public Transport {
public:
    /// `servers` is as in TransportDesc.
    TrackerTransport(Result<std::unique_ptr<WebRtc>> webRtc, RoomKey key, std::string servers,
                     const Log& log);
    ~TrackerTransport() override;

    void poll(double now) override;

    TransportState state() const override { return state_; }
    PeerId self() const override { return self_; }
    std::span<const Peer> peers() const override { return peers_; }

    void send(PeerId to, std::span<const std::uint8_t> bytes) override;
    std::optional<Datagram> receive() override;
    void ban(PeerId peer) override;

private:
    void loadServers();
    void pollTrackers();
    void pollLinks();
    void hear(std::string_view payload);
    std::string seal(Signal signal);
    void broadcast(const Signal& signal);
    void refuse(PeerId peer);
    PeerLink* linkTo(PeerId peer);

    const Log& log_;
    std::unique_ptr<WebRtc> webRtc_;
    RoomKey key_;
    Identity identity_;
    PeerId self_ = identity_.id();
    std::string servers_;
    TransportState state_ = TransportState::Starting;

    /// Seconds for which the transport has been polled. While the program stands still, nobody is late.
    double time_ = 0;
    std::optional<double> polledAt_;
    double answeredAt_ = 0;

    std::vector<Tracker> trackers_;
    std::uint32_t sequence_ = 0;
    TokenBucket verifications_;
    std::vector<PeerLink> links_;
    std::vector<Peer> peers_;
    /// Those that were banned or have left.
    std::vector<PeerId> refused_;
};

} // namespace kiln
