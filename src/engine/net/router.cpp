#include "engine/net/router.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

constexpr std::size_t maxContacts = 4 * Transport::maxPeers;
constexpr double pingSeconds = 0.2;
// A link that has been silent for this long is gone round, and a peer that nobody names is forgotten.
constexpr double linkSilenceSeconds = 0.65;
constexpr double forgetSeconds = 10;
// Several times what a machine that relays for two others sends.
constexpr double datagramsPerSecond = 600;
constexpr int longestEchoMs = 5000;

std::uint16_t stampOf(double seconds) {
    return static_cast<std::uint16_t>(std::llround(seconds * 1000));
}

} // namespace

Router::Router(Transport& transport) : transport_(transport) {
    contacts_.reserve(maxContacts);
    members_.reserve(Transport::maxPeers);
}

void Router::poll(double now) {
    const double passed = now - std::exchange(now_, now);
    transport_.poll(now);
    std::erase_if(contacts_, [&](const Contact& contact) {
        return now - std::max(contact.heard, contact.named_) > forgetSeconds;
    });
    const std::span<const Peer> peers = transport_.peers();
    for (const Peer& peer : peers) {
        meet(peer.id);
    }
    for (Contact& contact : contacts_) {
        const auto peer = std::ranges::find(peers, contact.id, &Peer::id);
        contact.linked = peer != peers.end() && peer->state == LinkState::Linked;
        contact.everLinked_ = contact.everLinked_ || contact.linked;
        contact.vanished = contact.everLinked_ && peer == peers.end();
        contact.allowance_ = std::min(contact.allowance_ + passed * datagramsPerSecond, datagramsPerSecond);
    }
}

std::optional<Datagram> Router::receive() {
    while (const std::optional<Datagram> datagram = transport_.receive()) {
        Contact* sender = meet(datagram->from);
        if (sender == nullptr || sender->allowance_ < 1 ||
            datagram->bytes.size() > Transport::maxDatagramBytes) {
            continue;
        }
        sender->allowance_ -= 1;
        sender->nextPing_ = hearsDirectly(*sender) ? sender->nextPing_ : now_;
        sender->heardDirectly_ = now_;
        PacketReader packet(datagram->bytes);
        if (const std::optional<Datagram> payload = open(*sender, packet)) {
            return payload;
        }
    }
    return std::nullopt;
}

std::optional<Datagram> Router::open(Contact& sender, PacketReader& packet) {
    Contact* author = &sender;
    unsigned kind = packet.byte();
    if (kind == RelayRequest) {
        forward(sender.id, packet);
        return std::nullopt;
    }
    if (kind == Relayed) {
        const bool believed = isMember(sender.id) || members_.size() <= 1;
        author = believed ? meet(packet.fixed(sizeof(PeerId))) : nullptr;
        kind = packet.byte();
        // Nobody speaks for a peer that can speak for itself.
        packet.require(author != nullptr && !worksBothWays(*author));
    }
    if (!packet.good()) {
        return std::nullopt;
    }
    author->heard = now_;
    if (kind == Ping) {
        takePing(*author, packet);
    }
    return kind == Payload ? std::optional(Datagram{author->id, packet.rest()}) : std::nullopt;
}

void Router::forward(PeerId from, PacketReader& packet) {
    const PeerId to = packet.fixed(sizeof(PeerId));
    if (packet.good() && to != from && isMember(transport_.self()) && (isMember(from) || isMember(to))) {
        transport_.send(
            to, PacketWriter().byte(Relayed).fixed(from, sizeof(PeerId)).append(packet.rest()).bytes());
    }
}

void Router::takePing(Contact& sender, PacketReader& packet) {
    const auto stamp = static_cast<std::uint16_t>(packet.fixed(2));
    const auto echo = static_cast<std::uint16_t>(packet.fixed(2));
    const int heldMs = packet.upTo(longestEchoMs);
    const bool relays = packet.upTo(1) == 1;
    decltype(sender.neighbours_) neighbours{};
    for (PeerId& neighbour : neighbours) {
        neighbour = packet.atEnd() ? 0 : packet.fixed(sizeof(PeerId));
    }
    if (!packet.good()) {
        return;
    }
    sender.stamp_ = stamp;
    sender.stampArrived_ = now_;
    sender.relays_ = relays;
    sender.neighbours_ = neighbours;
    if (relays && (isMember(sender.id) || members_.size() <= 1)) {
        std::ranges::for_each(neighbours, [this](PeerId neighbour) { meet(neighbour); });
    }
    const int tripMs = static_cast<std::int16_t>(stampOf(now_) - echo - heldMs);
    if (heldMs < longestEchoMs && tripMs < longestEchoMs) {
        sender.trips_[sender.tripCount_++ % sender.trips_.size()] = std::max(tripMs, 0) / 1000.0;
        auto sorted = sender.trips_;
        const std::size_t count = std::min(sender.tripCount_, sorted.size());
        std::ranges::sort(std::span(sorted).first(count));
        sender.roundTrip = sorted[(count - 1) / 2];
    }
}

void Router::ping() {
    for (Contact& contact : contacts_) {
        contact.relay = worksBothWays(contact) ? 0 : findRelay(contact);
        if (now_ >= contact.nextPing_ && (contact.linked || contact.relay != 0)) {
            contact.nextPing_ = now_ + pingSeconds;
            sendPing(contact);
        }
    }
}

void Router::sendPing(Contact& contact) {
    const double heldMs = std::min((now_ - contact.stampArrived_) * 1000, double{longestEchoMs});
    PacketWriter body;
    body.fixed(stampOf(now_), 2).fixed(contact.stamp_, 2).number(static_cast<std::uint32_t>(heldMs));
    body.number(isMember(transport_.self()) ? 1 : 0);
    std::size_t named = 0;
    for (const Contact& neighbour : contacts_) {
        if (hearsDirectly(neighbour) && named++ < Transport::maxPeers) {
            body.fixed(neighbour.id, sizeof(PeerId));
        }
    }
    route(contact, Ping, body.bytes());
    // So that the link is taken into use again as soon as it works.
    if (contact.relay != 0) {
        transport_.send(contact.id, PacketWriter().byte(Ping).append(body.bytes()).bytes());
    }
}

void Router::send(PeerId to, Bytes payload) {
    KILN_ASSERT(payload.size() <= maxPayloadBytes);
    if (const Contact* contact = find(to)) {
        route(*contact, Payload, payload);
    }
}

void Router::route(const Contact& contact, Kind kind, Bytes body) {
    PacketWriter packet;
    if (contact.relay != 0) {
        packet.byte(RelayRequest).fixed(contact.id, sizeof(PeerId));
    }
    transport_.send(contact.relay != 0 ? contact.relay : contact.id, packet.byte(kind).append(body).bytes());
}

const Router::Contact* Router::find(PeerId id) const {
    const auto found = std::ranges::find(contacts_, id, &Contact::id);
    return found == contacts_.end() ? nullptr : &*found;
}

Router::Contact* Router::meet(PeerId id) {
    auto found = std::ranges::find(contacts_, id, &Contact::id);
    if (found == contacts_.end()) {
        // Names that a peer has made up must leave room for those that the transport vouches for.
        const bool vouched = std::ranges::count(transport_.peers(), id, &Peer::id) > 0;
        if (id == 0 || id == transport_.self() ||
            contacts_.size() >= (vouched ? maxContacts : maxContacts / 2)) {
            return nullptr;
        }
        found = contacts_.insert(found, Contact());
        found->id = id;
        found->allowance_ = datagramsPerSecond;
    }
    found->named_ = now_;
    return &*found;
}

bool Router::isMember(PeerId id) const {
    return std::ranges::count(members_, id) > 0;
}

bool Router::hearsDirectly(const Contact& contact) const {
    return now_ - contact.heardDirectly_ < linkSilenceSeconds;
}

bool Router::worksBothWays(const Contact& contact) const {
    return hearsDirectly(contact) && std::ranges::count(contact.neighbours_, transport_.self()) > 0;
}

PeerId Router::findRelay(const Contact& contact) const {
    const auto found = std::ranges::find_if(contacts_, [&](const Contact& other) {
        return other.id != contact.id && other.relays_ && (isMember(other.id) || members_.size() <= 1) &&
               worksBothWays(other) && std::ranges::count(other.neighbours_, contact.id) > 0;
    });
    return found == contacts_.end() ? 0 : found->id;
}

} // namespace kiln
