#pragma once

#include "engine/net/rollback/input_log.h"

namespace kiln {

/// Far beyond any match, and far enough from what an int can hold.
inline constexpr int highestTick = 1 << 29;

struct Checksum {
    int tick = 0;
    std::uint32_t hash = 0;
};

/// Where a leader's history branched off from the one before it.
struct Fork {
    std::uint16_t parentEra = 0;
    int tick = 0;
};

/// What a machine says of itself at the head of each packet of a session.
struct SessionReport {
    std::uint16_t match = 0;
    /// Names the history that it is in. Each new leader begins a new one.
    std::uint16_t era = 0;
    int leaderSlot = 0;
    /// It has just taken the lead, and is collecting what the others have settled.
    bool takingOver = false;
    /// It lacks inputs that their own machines have not brought, and wants settled ticks whole.
    bool starved = false;
    /// Why it wants a snapshot, if it is for that.
    bool desynced = false;
    /// Counts its requests for a snapshot; zero while it has none.
    std::uint8_t request = 0;

    int tick = 0;
    int settled = 0;
    int decided = 0;
    /// Up to here it needs no more of the recipient's inputs.
    int acknowledged = 0;
    std::optional<Checksum> checksum{};
    std::optional<Fork> fork{};

    void write(PacketWriter& packet) const;
    static std::optional<SessionReport> read(PacketReader& packet);
};

// The three sections that follow the report, in this order. Each holds the ticks after `after`, or as many
// of them as fit, and none if there is no `after`. The readers put what is sound into the log, if they are
// given one.

/// One machine's inputs.
void writeInputs(PacketWriter& packet, const InputLog& log, int slot, std::optional<int> after);
void readInputs(PacketReader& packet, InputLog* log, int slot);
/// Who is present in each settled tick.
void writeDecisions(PacketWriter& packet, const InputLog& log, std::optional<int> after);
void readDecisions(PacketReader& packet, InputLog* log);
/// The same with all their inputs. The reader goes no further than `lastTick`.
void writeSettledTicks(PacketWriter& packet, const InputLog& log, std::optional<int> after);
void readSettledTicks(PacketReader& packet, InputLog* log, int lastTick);

} // namespace kiln
