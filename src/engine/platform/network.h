#pragma once

#include "engine/core/log.h"
#include "engine/core/result.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace kiln {

/// Random, never zero, and new each time a transport is opened. Every machine knows a peer by the same one.
using PeerId = std::uint64_t;

enum class LinkState {
    /// It knows the secret, and a route to it is being looked for: for the first time, or after losing one.
    Connecting,
    Linked,
    /// It is there, but 10 s have found no route. The search goes on.
    NoRoute,
};

struct Peer {
    PeerId id = 0;
    LinkState state = LinkState::Connecting;
};

struct Datagram {
    PeerId from = 0;
    /// Good until the next call of `receive` or `poll`.
    std::span<const std::uint8_t> bytes;
};

enum class TransportState {
    Starting,
    /// A tracker has answered, so peers can find each other.
    Ready,
    /// No tracker has answered for 8 s. Links go on working, and the trackers are tried again.
    NoTracker,
    /// The browser or the build has no WebRTC. This is final.
    NoWebRtc,
    /// The list of servers cannot be read or names no tracker, and the log says why. This is final.
    BadServers,
};

struct TransportDesc {
    /// Any bytes. Whoever opens a transport with the same ones becomes a peer, and nobody else can.
    std::string secret;
    /// As `--servers` gives them. If empty, the game's `servers.txt` is used.
    std::string servers;
    /// Called 60 times a second while a page gets no frames, as in a hidden tab, and never inside a frame.
    /// It may do all that a frame does but draw, and may destroy the transport.
    std::function<void()> withoutFrames;
};

/// Datagrams to and from everyone who knows one secret. There is no host: each is linked to each, where a
/// route exists. Destroying it tells the peers.
class Transport {
public:
    static constexpr std::size_t maxDatagramBytes = 1100;
    static constexpr std::size_t maxPeers = 8;

    virtual ~Transport() = default;

    /// Does all the work, and never waits. `now` is `Network::now`.
    virtual void poll(double now) = 0;

    virtual TransportState state() const = 0;
    virtual PeerId self() const = 0;
    /// Changed only by `poll` and `ban`. A peer leaves it by saying so, or when long unheard.
    virtual std::span<const Peer> peers() const = 0;

    /// Encrypted. It may be lost, overtaken or repeated, and is dropped if the peer is not linked or is sent
    /// more than 128 KB a second.
    virtual void send(PeerId to, std::span<const std::uint8_t> bytes) = 0;
    /// The next of those that have arrived. The sender is truly who it says.
    virtual std::optional<Datagram> receive() = 0;

    /// Ends the link, and makes no other with that peer.
    virtual void ban(PeerId peer) = 0;
};

/// The way online. Nothing touches the network until a transport is opened.
class Network {
public:
    virtual ~Network() = default;

    /// Real seconds from some moment. They pass with or without frames, and never go back.
    virtual double now() const = 0;
    /// Fit to make a secret of.
    virtual std::uint64_t secureRandom() = 0;
    /// What is wrong with the value of `--servers`, if anything.
    virtual Result<> checkServers(std::string_view servers) const = 0;

    /// The transport must not outlive the network or the log.
    virtual std::unique_ptr<Transport> open(TransportDesc desc, const Log& log) = 0;
};

/// Defined by `kiln_network`, which a game links by giving `kiln_game` the word ONLINE.
std::unique_ptr<Network> createNetwork();

} // namespace kiln
