#include "engine/signalling/peer_link.h"

#include "engine/signalling/sdp.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

constexpr double noRouteAfter = 10;
constexpr double forgottenAfter = 30;
/// A goodbye through a tracker may overtake the peer's last datagrams.
constexpr double goodbyeGrace = 0.5;

constexpr double firstAttemptGap = 15;
constexpr double longestAttemptGap = 120;
/// Candidates come in bursts, which this gathers into one signal.
constexpr double shortestTellGap = 0.05;
constexpr double firstTellGap = 1;
constexpr double longestTellGap = 8;

constexpr double heartbeatGap = 1;
constexpr double lostAfter = 8;
constexpr double bytesPerSecond = 128'000;
/// About what the headers add to each.
constexpr double bytesPerPacket = 100;

/// The first byte of each message on a link.
enum class LinkMessage : std::uint8_t { Heartbeat, Datagram };

static_assert(1 + Transport::maxDatagramBytes <= PeerConnection::maxMessageBytes);

} // namespace

PeerLink::PeerLink(WebRtc& webRtc, PeerId self, PeerId peer, double now)
    : webRtc_(&webRtc), peer_(peer), offering_(self < peer), endAt_(now + forgottenAfter),
      nextAttemptAt_(now), attemptGap_(firstAttemptGap), sendAllowance_(bytesPerSecond),
      receiveAllowance_(2 * bytesPerSecond) {}

LinkState PeerLink::state(double now) const {
    if (linked_) {
        return LinkState::Linked;
    }
    return soughtSince_ && now - *soughtSince_ > noRouteAfter ? LinkState::NoRoute : LinkState::Connecting;
}

void PeerLink::noteLife(double now) {
    endAt_ = leaving_ ? endAt_ : now + forgottenAfter;
}

void PeerLink::hear(const Signal& signal, double now) {
    lastSequence_ = signal.sequence;
    if (signal.leaving) {
        endAt_ = std::min(endAt_, now + goodbyeGrace);
        leaving_ = true;
        return;
    }
    noteLife(now);

    const bool current = signal.to != Signal::everyone && signal.attempt == attempt_;
    const bool startedAnew =
        theirs_ && (!signal.description || signal.description->iceUser != theirs_->iceUser);
    if (!offering_ && signal.description && signal.attempt > attempt_) {
        startAttempt(signal.attempt, now);
        takeDescription(*signal.description);
    } else if (offering_ && current && startedAnew) {
        dropConnection(now);
    } else if (current && connection_ && signal.description) {
        takeDescription(*signal.description);
    } else if (signal.to == Signal::everyone) {
        // It has only now reached a tracker, and so has missed all that was said.
        tellGap_ = 0;
    }
    if (!linked_ && !soughtSince_) {
        soughtSince_ = now;
    }
}

void PeerLink::takeDescription(const SessionDescription& description) {
    if (!theirs_) {
        connection_->setRemoteDescription(description);
        theirs_ = description;
        theirs_->candidates.clear();
    }
    std::vector<std::string>& known = theirs_->candidates;
    for (const std::string& candidate : description.candidates) {
        if (known.size() < maxCandidates && std::ranges::find(known, candidate) == known.end()) {
            known.push_back(candidate);
            connection_->addRemoteCandidate(candidate);
        }
    }
}

void PeerLink::startAttempt(std::uint32_t attempt, double now) {
    dropConnection(now);
    connection_ = webRtc_->connect(offering_);
    attempt_ = attempt;
    nextAttemptAt_ = now + attemptGap_;
    attemptGap_ = std::min(2 * attemptGap_, longestAttemptGap);
}

void PeerLink::dropConnection(double now) {
    if (linked_) {
        linked_ = false;
        nextAttemptAt_ = now;
        attemptGap_ = firstAttemptGap;
    }
    connection_.reset();
    theirs_.reset();
    told_.reset();
    tellGap_ = 0;
}

void PeerLink::watchConnection(double now) {
    connection_->poll(now);
    const ChannelState state = connection_->state();
    if (state == ChannelState::Closed || (linked_ && now - receivedAt_ > lostAfter)) {
        dropConnection(now);
    } else if (state == ChannelState::Open && !linked_) {
        linked_ = true;
        soughtSince_.reset();
        receivedAt_ = now;
        noteLife(now);
    } else if (linked_ && now - sentAt_ >= heartbeatGap) {
        connection_->send(std::array{static_cast<std::uint8_t>(LinkMessage::Heartbeat)});
        sentAt_ = now;
    }
}

std::optional<Signal> PeerLink::poll(std::uint32_t sequence, double now) {
    if (connection_) {
        watchConnection(now);
    }
    if (linked_ || leaving_) {
        return std::nullopt;
    }
    // A sequence number is higher than any attempt that the peer remembers, even if we have forgotten it.
    if (offering_ && now >= nextAttemptAt_) {
        startAttempt(std::max(sequence, attempt_ + 1), now);
    }
    return nextSignal(sequence, now);
}

std::optional<Signal> PeerLink::nextSignal(std::uint32_t sequence, double now) {
    if (now - toldAt_ < shortestTellGap) {
        return std::nullopt;
    }
    std::optional<SessionDescription> ours = connection_ ? connection_->localDescription() : std::nullopt;
    const bool changed = ours != told_;
    if ((connection_ && !ours) || (!changed && now - toldAt_ < tellGap_)) {
        return std::nullopt;
    }
    told_ = ours;
    toldAt_ = now;
    tellGap_ = changed ? firstTellGap : std::clamp(2 * tellGap_, firstTellGap, longestTellGap);
    return Signal{.to = peer_, .sequence = sequence, .attempt = attempt_, .description = std::move(ours)};
}

void PeerLink::send(std::span<const std::uint8_t> bytes, double now) {
    if (!linked_ || bytes.size() > Transport::maxDatagramBytes ||
        !sendAllowance_.take(static_cast<double>(bytes.size()) + bytesPerPacket, now)) {
        return;
    }
    std::array<std::uint8_t, 1 + Transport::maxDatagramBytes> message;
    message[0] = static_cast<std::uint8_t>(LinkMessage::Datagram);
    std::ranges::copy(bytes, message.begin() + 1);
    connection_->send(std::span(message).first(1 + bytes.size()));
    sentAt_ = now;
}

std::optional<std::span<const std::uint8_t>> PeerLink::receive(double now) {
    while (linked_) {
        const std::span<const std::uint8_t> message = connection_->receive();
        if (message.empty()) {
            break;
        }
        receivedAt_ = now;
        noteLife(now);
        if (message[0] == static_cast<std::uint8_t>(LinkMessage::Datagram) &&
            message.size() <= 1 + Transport::maxDatagramBytes &&
            receiveAllowance_.take(static_cast<double>(message.size()) + bytesPerPacket, now)) {
            return message.subspan(1);
        }
    }
    return std::nullopt;
}

} // namespace kiln
