#pragma once

#include "engine/net/packet.h"

#include <vector>

namespace kiln {

/// The time of what has not happened yet.
inline constexpr double longAgo = -1e9;

/// Gets datagrams to each peer, directly or else through a member of the room who reaches both, and
/// measures the round trips.
class Router {
public:
    /// What is left of a datagram once it is addressed for a relay.
    static constexpr std::size_t maxPayloadBytes = Transport::maxDatagramBytes - 2 - sizeof(PeerId);

    struct Contact {
        PeerId id = 0;
        double heard = longAgo;
        /// In seconds: the median of the last few.
        double roundTrip = 0;
        /// Who passes its datagrams on, or zero.
        PeerId relay = 0;
        bool linked = false;
        /// It was linked, and the transport no longer knows of it.
        bool vanished = false;

    private:
        friend class Router;

        bool everLinked_ = false;
        double named_ = longAgo;
        double heardDirectly_ = longAgo;
        /// Whom it hears directly, and whether it would relay to them.
        std::array<PeerId, Transport::maxPeers> neighbours_{};
        bool relays_ = false;

        double nextPing_ = longAgo;
        std::uint16_t stamp_ = 0;
        double stampArrived_ = longAgo;
        std::array<double, 7> trips_{};
        std::size_t tripCount_ = 0;
        /// Datagrams that it may still send.
        double allowance_ = 0;
    };

    explicit Router(Transport& transport);

    /// Only these relay, and are believed when they do. While there are none but this machine, anyone is.
    void setMembers(std::span<const PeerId> members) { members_.assign(members.begin(), members.end()); }

    /// A frame is `poll`, `receive` until it gives nothing, then `ping`.
    void poll(double now);
    std::optional<Datagram> receive();
    void ping();

    void send(PeerId to, Bytes payload);

    std::span<const Contact> contacts() const { return contacts_; }
    const Contact* find(PeerId id) const;

private:
    /// Payload's number and layout are the same in every release, so that releases can tell each other apart.
    enum Kind : std::uint8_t { Payload, Ping, RelayRequest, Relayed };

    Contact* meet(PeerId id);
    bool isMember(PeerId id) const;
    bool hearsDirectly(const Contact& contact) const;
    bool worksBothWays(const Contact& contact) const;
    PeerId findRelay(const Contact& contact) const;
    std::optional<Datagram> open(Contact& sender, PacketReader& packet);
    void forward(PeerId from, PacketReader& packet);
    void takePing(Contact& sender, PacketReader& packet);
    void sendPing(Contact& contact);
    void route(const Contact& contact, Kind kind, Bytes body);

    Transport& transport_;
    /// Its capacity is its limit, so pointers into it last until the next poll.
    std::vector<Contact> contacts_;
    std::vector<PeerId> members_;
    double now_ = longAgo;
};

} // namespace kiln
