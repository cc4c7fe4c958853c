#pragma once

#include "engine/signalling/signal.h"
#include "engine/signalling/token_bucket.h"

namespace kiln {

/// The way to one peer. It makes a connection, watches it, and makes another when that is lost.
class PeerLink {
public:
    /// Of each two peers, the one with the lower id offers.
    PeerLink(WebRtc& webRtc, PeerId self, PeerId peer, double now);

    PeerId peer() const { return peer_; }
    LinkState state(double now) const;
    /// The peer has said that it is leaving, or has long been silent.
    bool ended(double now) const { return now >= endAt_; }
    bool leaving() const { return leaving_; }

    /// False for one that has been heard already, through another tracker or as a replay.
    bool isNew(const Signal& signal) const { return signal.sequence > lastSequence_; }
    void hear(const Signal& signal, double now);

    /// Returns what the peer is to be told, if anything. `sequence` is the number that it would get.
    std::optional<Signal> poll(std::uint32_t sequence, double now);

    void send(std::span<const std::uint8_t> bytes, double now);
    std::optional<std::span<const std::uint8_t>> receive(double now);

private:
    void watchConnection(double now);
    void startAttempt(std::uint32_t attempt, double now);
    void dropConnection(double now);
    void takeDescription(const SessionDescription& description);
    std::optional<Signal> nextSignal(std::uint32_t sequence, double now);
    void noteLife(double now);

    WebRtc* webRtc_;
    PeerId peer_;
    bool offering_;
    std::uint32_t lastSequence_ = 0;
    bool leaving_ = false;
    double endAt_;

    std::unique_ptr<PeerConnection> connection_;
    std::uint32_t attempt_ = 0;
    double nextAttemptAt_;
    double attemptGap_;
    std::optional<SessionDescription> theirs_;
    std::optional<SessionDescription> told_;
    double toldAt_ = 0;
    double tellGap_ = 0;

    bool linked_ = false;
    /// When the peer was first heard from since the last link.
    std::optional<double> soughtSince_;
    double receivedAt_ = 0;
    double sentAt_ = 0;
    TokenBucket sendAllowance_;
    TokenBucket receiveAllowance_;
};

} // namespace kiln
