#include "engine/net/room.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::size_t maxGuests = 4 * Transport::maxPeers;
constexpr double beaconSeconds = 0.25;
constexpr int farewells = 3;

} // namespace

Room::Room(std::unique_ptr<Transport> transport, const RoomDesc& desc, double now)
    : transport_(std::move(transport)), router_(*transport_), self_(transport_->self()),
      release_(desc.release), opened_(now), now_(now) {
    guests_.reserve(maxGuests);
    if (desc.host) {
        leader_ = self_;
        setRoster({.ids = {self_}});
    }
}

void Room::leave() {
    if (transport_) {
        for (int count = 0; count < farewells; ++count) {
            sendBeacons(true);
        }
        transport_->poll(now_);
        transport_.reset();
    }
}

void Room::update(double now, Listener* listener) {
    if (!transport_) {
        return;
    }
    now_ = now;
    router_.poll(now);
    while (const std::optional<Datagram> datagram = router_.receive()) {
        take(*datagram, listener);
    }
    if (!entered_) {
        search();
    }
    if (leader_ != 0 && !failure_) {
        leads() ? lead() : follow();
    }
    if (failure_) {
        return leave();
    }
    router_.ping();
    sendBeacons();
    sendNotes();
}

void Room::take(const Datagram& datagram, Listener* listener) {
    PacketReader packet(datagram.bytes);
    const unsigned kind = packet.byte();
    const std::optional<int> slot = roster_.slotOf(datagram.from);
    Guest* guest = findGuest(datagram.from);
    if (kind == BeaconKind) {
        if (const std::optional<Beacon> beacon = Beacon::read(packet, release_)) {
            takeBeacon(datagram.from, *beacon);
        }
    } else if (kind == NoteKind && slot && guest != nullptr) {
        guest->notes.takeChunk(packet);
        guest->beaconDue = true;
    } else if (kind == DatagramKind && slot && listener != nullptr && inside()) {
        listener->receive(*slot, packet.rest());
    }
}

void Room::takeBeacon(PeerId from, const Beacon& beacon) {
    Guest* known = findGuest(from);
    if (known != nullptr && beacon.release == release_ && beacon.sequence <= known->beacon.sequence) {
        return;
    }
    Guest& guest = known != nullptr ? *known : welcome(from);
    guest.beacon = beacon;
    guest.heard = now_;
    guest.loyal = beacon.leader == self_ ? now_ : guest.loyal;
    guest.notes.takeReceipts(beacon.receipts);
    // At once, since the leader's notes and datagrams may be right behind it.
    if (from == leader_ && isLeading(guest)) {
        leaderSeen_ = now_;
        setRoster(*beacon.roster);
    }
}

Room::Guest& Room::welcome(PeerId id) {
    if (guests_.size() == maxGuests) {
        guests_.erase(std::ranges::min_element(guests_, {}, [this](const Guest& guest) {
            return std::tuple(roster_.slotOf(guest.id).has_value(), guest.slot.has_value(), guest.heard);
        }));
    }
    Guest& guest = guests_.emplace_back(Guest{.id = id, .firstHeard = now_, .slot = roster_.slotOf(id)});
    for (int topic = 0; topic < RoomNote::topics; ++topic) {
        guest.notes.post(topic, posted_[topic]);
    }
    return guest;
}

void Room::sendBeacons(bool leaving) {
    const bool allDue = leaving || now_ >= nextBeacons_;
    nextBeacons_ = allDue ? now_ + beaconSeconds : nextBeacons_;
    for (const Router::Contact& contact : router_.contacts()) {
        Guest* guest = findGuest(contact.id);
        const bool due = guest != nullptr ? std::exchange(guest->beaconDue, false) : contact.heard == now_;
        if (!due && !allDue) {
            continue;
        }
        const Beacon beacon{.release = release_,
                            .inRoom = inside(),
                            .sequence = ++sequence_,
                            .leader = leader_,
                            .leaving = leaving,
                            .receipts = guest != nullptr ? guest->notes.receipts() : NoteReceipts{},
                            .refusal = guest != nullptr && leads() ? guest->refusal : RoomRefusal::None,
                            .roster = leads() ? std::optional(roster_) : std::nullopt};
        PacketWriter packet;
        beacon.write(packet.byte(BeaconKind));
        router_.send(contact.id, packet.bytes());
    }
}

void Room::sendNotes() {
    for (Guest& guest : guests_) {
        if (const std::optional<int> slot = roster_.slotOf(guest.id); slot && inside()) {
            guest.notes.flush(now_, roundTrip(*slot), [this, &guest](Bytes chunk) {
                router_.send(guest.id, PacketWriter().byte(NoteKind).append(chunk).bytes());
            });
        }
    }
}

void Room::setRoster(const Roster& roster) {
    if (std::exchange(roster_, roster) == roster) {
        return;
    }
    nextBeacons_ = now_;
    for (Guest& guest : guests_) {
        guest.slot = roster.slotOf(guest.id) ? roster.slotOf(guest.id) : guest.slot;
    }
    std::array<PeerId, maxMachines> members{};
    router_.setMembers(
        {members.begin(), std::ranges::remove_copy(roster.ids, members.begin(), PeerId{0}).out});
}

bool Room::someoneUnreachable() const {
    return transport_ && std::ranges::any_of(transport_->peers(), [this](const Peer& peer) {
               const Guest* guest = findGuest(peer.id);
               return peer.state == LinkState::NoRoute && guest == nullptr;
           });
}

double Room::roundTrip(int slot) const {
    const Router::Contact* contact = router_.find(roster_.ids[slot]);
    return contact != nullptr ? contact->roundTrip : 0;
}

bool Room::lagging(int slot) const {
    return has(slot) && silenceOf(roster_.ids[slot]) > lagSeconds;
}

bool Room::relayed(int slot) const {
    const Router::Contact* contact = router_.find(roster_.ids[slot]);
    return contact != nullptr && contact->relay != 0;
}

void Room::lock(bool locked) {
    if (leads()) {
        Roster roster = roster_;
        roster.locked = locked;
        setRoster(roster);
    }
}

void Room::remove(int slot) {
    if (Guest* guest = findGuest(roster_.ids[slot]); guest != nullptr && leads()) {
        guest->refusal = RoomRefusal::Removed;
        guest->refusedAt = now_;
        Roster roster = roster_;
        roster.ids[slot] = 0;
        setRoster(roster);
    }
}

void Room::post(int topic, std::string bytes) {
    KILN_ASSERT(bytes.size() <= RoomNote::maxBytes);
    if (posted_[topic] && posted_[topic]->bytes == bytes) {
        return;
    }
    posted_[topic] = std::make_shared<RoomNote>(RoomNote{++noteVersion_, std::move(bytes)});
    for (Guest& guest : guests_) {
        guest.notes.post(topic, posted_[topic]);
    }
}

void Room::postTo(int slot, int topic, std::string bytes) {
    KILN_ASSERT(bytes.size() <= RoomNote::maxBytes);
    if (Guest* guest = findGuest(roster_.ids[slot])) {
        guest->notes.post(topic, std::make_shared<RoomNote>(RoomNote{++noteVersion_, std::move(bytes)}));
    }
}

const RoomNote* Room::read(int slot, int topic) const {
    if (roster_.ids[slot] == self_) {
        return posted_[topic].get();
    }
    const Guest* guest = findGuest(roster_.ids[slot]);
    return guest != nullptr && guest->notes.received(topic).version != 0 ? &guest->notes.received(topic)
                                                                         : nullptr;
}

void Room::send(int slot, Bytes datagram) {
    if (transport_) {
        router_.send(roster_.ids[slot], PacketWriter().byte(DatagramKind).append(datagram).bytes());
    }
}

Room::Guest* Room::findGuest(PeerId id) {
    const auto found = std::ranges::find(guests_, id, &Guest::id);
    return found == guests_.end() ? nullptr : &*found;
}

const Room::Guest* Room::findGuest(PeerId id) const {
    const auto found = std::ranges::find(guests_, id, &Guest::id);
    return found == guests_.end() ? nullptr : &*found;
}

double Room::silenceOf(PeerId id) const {
    const Router::Contact* contact = router_.find(id);
    return id == self_ ? 0 : now_ - (contact != nullptr ? contact->heard : longAgo);
}

} // namespace kiln
