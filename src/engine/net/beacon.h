#pragma once

#include "engine/net/note_channel.h"

namespace kiln {

inline constexpr int maxMachines = 4;

/// Who is in a room.
struct Roster {
    /// By slot, which a machine keeps for as long as it is in. Zero is nobody.
    std::array<PeerId, maxMachines> ids{};
    /// By slot. The lowest has been in for the longest, and is next in line to lead.
    std::array<int, maxMachines> ranks{};
    /// How often the lead has changed hands.
    int term = 0;
    bool locked = false;

    std::optional<int> slotOf(PeerId id) const;
    int count() const;

    bool operator==(const Roster&) const = default;
};

enum class RoomRefusal { None, Full, Locked, Removed };

/// What each machine tells each other several times a second. It is all that they need to agree on a room,
/// so any one may be lost.
struct Beacon {
    /// These two come first, and are written alike in every release. The rest is read only if the release
    /// is the same.
    std::uint64_t release = 0;
    bool inRoom = false;

    std::uint32_t sequence = 0;
    /// Whom it follows or asks to be let in by; itself if it leads; zero while it has found nobody.
    PeerId leader = 0;
    bool leaving = false;
    NoteReceipts receipts{};
    /// These two only from a leader.
    RoomRefusal refusal = RoomRefusal::None;
    std::optional<Roster> roster{};

    void write(PacketWriter& packet) const;
    static std::optional<Beacon> read(PacketReader& packet, std::uint64_t ownRelease);
};

} // namespace kiln
