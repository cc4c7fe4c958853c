#pragma once

// Trackers and connections in memory, for a TrackerTransport.

#include "engine/core/text.h"
#include "engine/platform/webrtc.h"
#include "engine/signalling/tracker.h"

#include <deque>
#include <map>
#include <set>

namespace support {

class FakeSocket;
class FakeConnection;

struct FakeTracker {
    enum class Health { Working, Dead, Hanging };

    Health health = Health::Working;
    std::set<FakeSocket*> sockets;
    int socketsOpened = 0;
    /// Every message that it has been sent.
    std::vector<std::string> seen;

    /// Hands a message to all its clients, whatever their topic.
    void tellAll(const std::string& json, const FakeSocket* except = nullptr);
};

struct FakeInternet {
    std::map<std::string, FakeTracker> trackers;
    /// By ICE user.
    std::map<std::string, FakeConnection*> connections;
    int connectionsMade = 0;
    /// Machines that no datagram reaches or leaves.
    std::set<int> cutOff;
};

class FakeSocket final : public kiln::WebSocket {
public:
    explicit FakeSocket(FakeTracker& tracker) : tracker_(tracker) {
        tracker_.sockets.insert(this);
        ++tracker_.socketsOpened;
    }
    ~FakeSocket() override { tracker_.sockets.erase(this); }

    kiln::ChannelState state() const override {
        return tracker_.health == FakeTracker::Health::Dead ? kiln::ChannelState::Closed
                                                            : kiln::ChannelState::Open;
    }
    void send(std::string_view text) override {
        if (tracker_.health == FakeTracker::Health::Working) {
            tracker_.seen.emplace_back(text);
            inbox.emplace_back(R"({"action": "announce", "interval": 120})");
            tracker_.tellAll(std::string(text), this);
        }
    }
    std::optional<std::string_view> receive() override {
        if (inbox.empty()) {
            return std::nullopt;
        }
        received_ = std::move(inbox.front());
        inbox.pop_front();
        return received_;
    }

    std::deque<std::string> inbox;

private:
    FakeTracker& tracker_;
    std::string received_;
};

inline void FakeTracker::tellAll(const std::string& json, const FakeSocket* except) {
    for (FakeSocket* socket : sockets) {
        if (socket != except) {
            socket->inbox.push_back(json);
        }
    }
}

/// It finds its candidate a moment after it is made, and opens once both ends have the other's.
class FakeConnection final : public kiln::PeerConnection {
public:
    FakeConnection(FakeInternet& internet, int machine, bool offering)
        : internet_(internet), machine_(machine), offering_(offering),
          user_(kiln::concat("user", ++internet.connectionsMade)) {
        internet_.connections[user_] = this;
    }
    ~FakeConnection() override { internet_.connections.erase(user_); }

    void poll(double) override {
        ++polls_;
        open_ = open_ || reachablePeer() != nullptr;
    }
    kiln::ChannelState state() const override {
        return open_ ? kiln::ChannelState::Open : kiln::ChannelState::Connecting;
    }

    std::optional<kiln::SessionDescription> localDescription() const override {
        kiln::SessionDescription description{user_, "password", std::string(95, 'F')};
        if (polls_ > 5) {
            description.candidates.push_back(
                kiln::concat("candidate:1 1 udp 1 192.0.2.", machine_, " 9 typ host"));
        }
        return offering_ || !peerUser_.empty() ? std::optional(description) : std::nullopt;
    }
    void setRemoteDescription(const kiln::SessionDescription& description) override {
        KILN_ASSERT(peerUser_.empty());
        peerUser_ = description.iceUser;
    }
    void addRemoteCandidate(const std::string&) override {
        KILN_ASSERT(!peerUser_.empty());
        hasCandidate_ = true;
    }

    void send(std::span<const std::uint8_t> bytes) override {
        if (FakeConnection* peer = reachablePeer()) {
            peer->inbox.emplace_back(bytes.begin(), bytes.end());
        }
    }
    std::span<const std::uint8_t> receive() override {
        if (inbox.empty()) {
            return {};
        }
        received_ = std::move(inbox.front());
        inbox.pop_front();
        return received_;
    }

    std::deque<std::vector<std::uint8_t>> inbox;

private:
    FakeConnection* reachablePeer() const {
        const auto found = internet_.connections.find(peerUser_);
        FakeConnection* peer = found == internet_.connections.end() ? nullptr : found->second;
        const bool agreed = peer && peer->peerUser_ == user_ && hasCandidate_ && peer->hasCandidate_;
        return agreed && !internet_.cutOff.contains(machine_) && !internet_.cutOff.contains(peer->machine_)
                   ? peer
                   : nullptr;
    }

    FakeInternet& internet_;
    int machine_;
    bool offering_;
    std::string user_;
    std::string peerUser_;
    bool hasCandidate_ = false;
    bool open_ = false;
    int polls_ = 0;
    std::vector<std::uint8_t> received_;
};

class FakeWebRtc final : public kiln::WebRtc {
public:
    FakeWebRtc(FakeInternet& internet, int machine) : internet_(internet), machine_(machine) {}

    std::optional<kiln::Result<std::string>> readServerList() override { return std::string("ws://listed"); }
    void useIceServers(std::span<const kiln::IceServer>) override {}
    void poll() override {}
    std::unique_ptr<kiln::WebSocket> openSocket(const std::string& address) override {
        return std::make_unique<FakeSocket>(internet_.trackers[address]);
    }
    std::unique_ptr<kiln::PeerConnection> connect(bool offering) override {
        return std::make_unique<FakeConnection>(internet_, machine_, offering);
    }

private:
    FakeInternet& internet_;
    int machine_;
};

} // namespace support
