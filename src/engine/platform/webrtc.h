#pragma once

// What a platform gives for a Transport to be built on.

#include "engine/core/result.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln {

enum class ChannelState { Connecting, Open, Closed };

/// Text messages to and from a server.
class WebSocket {
public:
    /// A longer message closes the socket.
    static constexpr std::size_t maxMessageBytes = 16'384;

    virtual ~WebSocket() = default;

    virtual ChannelState state() const = 0;
    virtual void send(std::string_view text) = 0;
    /// To be called in every poll, whatever the state. The text is good until the next call.
    virtual std::optional<std::string_view> receive() = 0;
};

/// A STUN server, which tells a machine its public address, or a TURN server, which relays for it.
struct IceServer {
    bool relay = false;
    std::string host;
    int port = 3478;
    std::string user;
    std::string password;
    bool overTcp = false;
};

/// What one end of a connection must tell the other.
struct SessionDescription {
    std::string iceUser;
    std::string icePassword;
    /// The SHA-256 of its certificate, as in "0A:1B:...".
    std::string fingerprint;
    /// The addresses at which it may be reached, each beginning with "candidate:".
    std::vector<std::string> candidates;

    bool operator==(const SessionDescription&) const = default;
};

/// One unordered, never retransmitted data channel to one peer.
class PeerConnection {
public:
    /// It fits one packet on any route.
    static constexpr std::size_t maxMessageBytes = 1104;

    virtual ~PeerConnection() = default;

    virtual void poll(double now) = 0;
    /// It stays open until all that has arrived has been received.
    virtual ChannelState state() const = 0;

    /// The end that answers has none before it has the other's. Candidates are added as they are found.
    virtual std::optional<SessionDescription> localDescription() const = 0;
    /// Called once. Its candidates are not read.
    virtual void setRemoteDescription(const SessionDescription& description) = 0;
    virtual void addRemoteCandidate(const std::string& candidate) = 0;

    virtual void send(std::span<const std::uint8_t> bytes) = 0;
    /// Good until the next call, or the next poll. Empty when nothing has arrived.
    virtual std::span<const std::uint8_t> receive() = 0;
};

/// What it opens must not outlive it.
class WebRtc {
public:
    virtual ~WebRtc() = default;

    /// The text of the game's servers.txt, once that has been read.
    virtual std::optional<Result<std::string>> readServerList() = 0;
    /// Called once, before any connection is made.
    virtual void useIceServers(std::span<const IceServer> servers) = 0;
    /// False for a moment after that, if it has to try them out first.
    virtual bool ready() const { return true; }

    virtual void poll() = 0;
    virtual std::unique_ptr<WebSocket> openSocket(const std::string& address) = 0;
    /// One of the two ends offers, and the other answers.
    virtual std::unique_ptr<PeerConnection> connect(bool offering) = 0;
};

} // namespace kiln
