#include "engine/signalling/tracker_transport.h"

#include "engine/signalling/servers.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr double noTrackerAfter = 8;
constexpr double longestStep = 1;
/// Enough for a full room to arrive at once, and too few to slow a game down.
constexpr double verificationsPerSecond = 30;
constexpr std::size_t maxRefused = 1000;

} // namespace

TrackerTransport::TrackerTransport(Result<std::unique_ptr<WebRtc>> webRtc, RoomKey key, std::string servers,
                                   const Log& log)
    : log_(log), key_(std::move(key)), servers_(std::move(servers)), verifications_(verificationsPerSecond) {
    if (webRtc) {
        webRtc_ = std::move(*webRtc);
    } else {
        log_.warning("network", "There is no WebRTC: ", webRtc.error().message);
        state_ = TransportState::NoWebRtc;
    }
    peers_.reserve(maxPeers);
}

TrackerTransport::~TrackerTransport() {
    if (!links_.empty()) {
        broadcast({.leaving = true});
    }
}

void TrackerTransport::poll(double now) {
    if (state_ == TransportState::NoWebRtc || state_ == TransportState::BadServers) {
        return;
    }
    time_ += std::min(now - polledAt_.value_or(now), longestStep);
    polledAt_ = now;

    webRtc_->poll();
    if (webRtc_->ready()) {
        pollTrackers();
    }
    pollLinks();
    if (trackers_.empty()) {
        loadServers();
    }
}

void TrackerTransport::loadServers() {
    const std::optional<Result<std::string>> text =
        servers_.empty() ? webRtc_->readServerList() : Result<std::string>(servers_);
    if (!text) {
        return;
    }
    const Result<Servers> servers = *text ? parseServers(**text, key_.topic()) : text->error();
    if (!servers) {
        log_.warning("network", servers_.empty() && *text ? "servers.txt: " : "", servers.error().message);
        state_ = TransportState::BadServers;
        return;
    }
    webRtc_->useIceServers(servers->ice);
    for (const std::string& address : servers->trackers) {
        trackers_.emplace_back(*webRtc_, address, key_.topic());
    }
}

void TrackerTransport::pollTrackers() {
    const bool alone = std::ranges::find(peers_, LinkState::Linked, &Peer::state) == peers_.end();
    for (Tracker& tracker : trackers_) {
        if (tracker.poll(time_)) {
            // Newcomers announce themselves, so those who have company need not.
            if (alone || !tracker.answering()) {
                tracker.broadcast(seal({}), time_);
            } else {
                tracker.keepAlive(time_);
            }
        }
        while (const std::optional<std::string_view> payload = tracker.receive()) {
            hear(*payload);
        }
    }
    if (std::ranges::any_of(trackers_, &Tracker::answering)) {
        answeredAt_ = time_;
        state_ = TransportState::Ready;
    } else if (time_ - answeredAt_ > noTrackerAfter) {
        state_ = TransportState::NoTracker;
    }
}

void TrackerTransport::hear(std::string_view payload) {
    const std::optional<std::string> opened = key_.open(payload);
    const std::optional<SignedMessage> message = opened ? SignedMessage::read(*opened) : std::nullopt;
    const std::optional<Signal> signal = message ? readSignal(message->text()) : std::nullopt;
    if (!signal || (signal->to != Signal::everyone && signal->to != self_)) {
        return;
    }
    const PeerId from = message->signer();
    PeerLink* link = linkTo(from);
    const bool welcome =
        from != self_ && links_.size() < maxPeers && std::ranges::find(refused_, from) == refused_.end();
    if (!(link ? link->isNew(*signal) : welcome) || !verifications_.take(1, time_) || !message->verify()) {
        return;
    }
    if (!link && signal->leaving) {
        refuse(from);
        return;
    }
    if (!link) {
        link = &links_.emplace_back(*webRtc_, self_, from, time_);
    }
    link->hear(*signal, time_);
}

void TrackerTransport::pollLinks() {
    for (const PeerLink& link : links_) {
        if (link.leaving() && link.ended(time_)) {
            refuse(link.peer());
        }
    }
    std::erase_if(links_, [this](const PeerLink& link) { return link.ended(time_); });
    peers_.clear();
    for (PeerLink& link : links_) {
        if (const std::optional<Signal> signal = link.poll(sequence_ + 1, time_)) {
            broadcast(*signal);
        }
        peers_.push_back({link.peer(), link.state(time_)});
    }
}

std::string TrackerTransport::seal(Signal signal) {
    signal.sequence = ++sequence_;
    return key_.seal(identity_.sign(writeSignal(signal)));
}

void TrackerTransport::broadcast(const Signal& signal) {
    const std::string payload = seal(signal);
    for (Tracker& tracker : trackers_) {
        tracker.broadcast(payload, time_);
    }
}

PeerLink* TrackerTransport::linkTo(PeerId peer) {
    const auto link = std::ranges::find(links_, peer, &PeerLink::peer);
    return link == links_.end() ? nullptr : &*link;
}

void TrackerTransport::send(PeerId to, std::span<const std::uint8_t> bytes) {
    if (PeerLink* link = linkTo(to)) {
        link->send(bytes, time_);
    }
}

std::optional<Datagram> TrackerTransport::receive() {
    for (PeerLink& link : links_) {
        if (const std::optional<std::span<const std::uint8_t>> bytes = link.receive(time_)) {
            return Datagram{link.peer(), *bytes};
        }
    }
    return std::nullopt;
}

void TrackerTransport::refuse(PeerId peer) {
    if (refused_.size() == maxRefused) {
        refused_.erase(refused_.begin());
    }
    refused_.push_back(peer);
}

void TrackerTransport::ban(PeerId peer) {
    refuse(peer);
    std::erase_if(links_, [peer](const PeerLink& link) { return link.peer() == peer; });
    std::erase_if(peers_, [peer](const Peer& known) { return known.id == peer; });
}

} // namespace kiln
