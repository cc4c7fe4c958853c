#include "engine/net/beacon.h"

#include <algorithm>

namespace kiln {
namespace {

// Counting on from it is safe, and no room lives to reach it.
constexpr int highestCount = 1 << 30;

Roster readRoster(PacketReader& packet) {
    Roster roster;
    roster.term = packet.upTo(highestCount);
    roster.locked = packet.upTo(1) == 1;
    for (int slot = 0; slot < maxMachines; ++slot) {
        const PeerId id = packet.fixed(sizeof(PeerId));
        packet.require(!roster.slotOf(id));
        roster.ids[slot] = id;
        roster.ranks[slot] = packet.upTo(highestCount);
    }
    return roster;
}

} // namespace

std::optional<int> Roster::slotOf(PeerId id) const {
    const auto* found = std::ranges::find(ids, id);
    return id == 0 || found == ids.end() ? std::nullopt
                                         : std::optional(static_cast<int>(found - ids.begin()));
}

int Roster::count() const {
    return maxMachines - static_cast<int>(std::ranges::count(ids, PeerId{0}));
}

void Beacon::write(PacketWriter& packet) const {
    packet.fixed(release, sizeof release).byte(inRoom ? 1 : 0);
    packet.number(sequence).fixed(leader, sizeof leader).number(leaving ? 1 : 0);
    for (const NoteReceipt& receipt : receipts) {
        packet.number(receipt.version).number(receipt.bytes);
    }
    packet.number(static_cast<std::uint32_t>(refusal));
    if (roster) {
        packet.number(roster->term).number(roster->locked ? 1 : 0);
        for (int slot = 0; slot < maxMachines; ++slot) {
            packet.fixed(roster->ids[slot], sizeof(PeerId)).number(roster->ranks[slot]);
        }
    }
}

std::optional<Beacon> Beacon::read(PacketReader& packet, std::uint64_t ownRelease) {
    Beacon beacon;
    beacon.release = packet.fixed(sizeof beacon.release);
    beacon.inRoom = packet.byte() != 0;
    if (beacon.release == ownRelease) {
        beacon.sequence = packet.number();
        beacon.leader = packet.fixed(sizeof beacon.leader);
        beacon.leaving = packet.upTo(1) == 1;
        for (NoteReceipt& receipt : beacon.receipts) {
            receipt.version = packet.number();
            receipt.bytes = packet.upTo(RoomNote::maxBytes);
        }
        beacon.refusal = static_cast<RoomRefusal>(packet.upTo(static_cast<int>(RoomRefusal::Removed)));
        beacon.roster = packet.atEnd() ? std::nullopt : std::optional(readRoster(packet));
    }
    return packet.good() ? std::optional(beacon) : std::nullopt;
}

} // namespace kiln
