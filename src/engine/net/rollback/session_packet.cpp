#include "engine/net/rollback/session_packet.h"

#include "engine/net/room.h"

#include <algorithm>

namespace kiln {
namespace {

enum ReportFlag : unsigned {
    LeaderSlotBits = 3,
    HasChecksum = 4,
    Starved = 8,
    HasRequest = 16,
    HasFork = 32,
    TakingOver = 64,
    Desynced = 128,
};

// A machine stalls before it is this far beyond what another has acknowledged.
constexpr int mostInputs = 48;
constexpr int mostDecisionRuns = 16;
constexpr int allPresent = (1 << maxMachines) - 1;
constexpr std::size_t longestInputBytes = 5 + sizeof(MachineInput);
constexpr std::size_t inputSectionBytes = 600;

// A bit for each byte that has changed, and then those bytes.
void writeChange(PacketWriter& packet, MachineInput& last, const MachineInput& input) {
    std::uint32_t changed = 0;
    for (std::size_t index = 0; index < input.size(); ++index) {
        changed |= input[index] != last[index] ? 1U << index : 0;
    }
    packet.number(changed);
    for (std::size_t index = 0; index < input.size(); ++index) {
        if (input[index] != last[index]) {
            packet.byte(input[index]);
        }
    }
    last = input;
}

void readChange(PacketReader& packet, MachineInput& input) {
    const std::uint32_t changed = packet.number();
    for (std::size_t index = 0; index < input.size(); ++index) {
        input[index] = (changed >> index & 1) != 0 ? packet.byte() : input[index];
    }
}

void writeSection(PacketWriter& packet, int count, int after, const PacketWriter& body) {
    packet.number(count);
    if (count > 0) {
        packet.number(after).append(body.bytes());
    }
}

} // namespace

void SessionReport::write(PacketWriter& packet) const {
    const auto flag = [](bool set, ReportFlag bit) { return set ? bit : 0U; };
    packet.fixed(match, 2).fixed(era, 2);
    packet.byte(leaderSlot | flag(checksum.has_value(), HasChecksum) | flag(starved, Starved) |
                flag(request != 0, HasRequest) | flag(fork.has_value(), HasFork) |
                flag(takingOver, TakingOver) | flag(desynced, Desynced));
    packet.number(tick).signedNumber(settled - tick).number(decided - settled).number(acknowledged - settled);
    if (request != 0) {
        packet.byte(request);
    }
    if (checksum) {
        packet.number(checksum->tick).fixed(checksum->hash, 4);
    }
    if (fork) {
        packet.fixed(fork->parentEra, 2).number(fork->tick);
    }
}

std::optional<SessionReport> SessionReport::read(PacketReader& packet) {
    SessionReport report;
    report.match = static_cast<std::uint16_t>(packet.fixed(2));
    report.era = static_cast<std::uint16_t>(packet.fixed(2));
    const unsigned flags = packet.byte();
    report.leaderSlot = static_cast<int>(flags & LeaderSlotBits);
    report.takingOver = (flags & TakingOver) != 0;
    report.starved = (flags & Starved) != 0;
    report.desynced = (flags & Desynced) != 0;
    report.tick = packet.upTo(highestTick);
    report.settled = report.tick + packet.signedNumber(highestTick);
    packet.require(report.settled >= 0 && report.settled <= highestTick);
    report.decided = report.settled + packet.upTo(InputLog::reach);
    report.acknowledged = report.settled + packet.upTo(2 * InputLog::reach);
    report.request = (flags & HasRequest) != 0 ? packet.byte() : 0;
    if ((flags & HasChecksum) != 0) {
        report.checksum = {packet.upTo(highestTick), static_cast<std::uint32_t>(packet.fixed(4))};
    }
    if ((flags & HasFork) != 0) {
        report.fork = {static_cast<std::uint16_t>(packet.fixed(2)), packet.upTo(highestTick)};
    }
    return packet.good() ? std::optional(report) : std::nullopt;
}

void writeInputs(PacketWriter& packet, const InputLog& log, int slot, std::optional<int> after) {
    const int newest = log.newest(slot);
    int before = newest;
    while (before > std::max(after.value_or(newest), newest - mostInputs) &&
           log.find(slot, before) != nullptr) {
        before -= 1;
    }
    PacketWriter body;
    MachineInput last{};
    int tick = before;
    while (tick < newest && body.size() < inputSectionBytes) {
        writeChange(body, last, *log.find(slot, ++tick));
    }
    writeSection(packet, tick - before, before, body);
}

void readInputs(PacketReader& packet, InputLog* log, int slot) {
    const int count = packet.upTo(mostInputs);
    const int after = count > 0 ? packet.upTo(highestTick) : 0;
    MachineInput input{};
    for (int tick = after + 1; tick <= after + count; ++tick) {
        readChange(packet, input);
        if (packet.good() && log != nullptr) {
            log->add(slot, tick, input);
        }
    }
}

void writeDecisions(PacketWriter& packet, const InputLog& log, std::optional<int> after) {
    PacketWriter body;
    int runs = 0;
    for (int tick = after && log.keeps(*after) ? *after : log.settled();
         tick < log.settled() && runs < mostDecisionRuns; ++runs) {
        const Machines present = log.presentAt(tick + 1);
        int length = 0;
        for (; tick < log.settled() && length < InputLog::reach && log.presentAt(tick + 1) == present;
             ++tick) {
            length += 1;
        }
        body.number(static_cast<std::uint32_t>(present.to_ulong())).number(length);
    }
    writeSection(packet, runs, after.value_or(0), body);
}

void readDecisions(PacketReader& packet, InputLog* log) {
    const int runs = packet.upTo(mostDecisionRuns);
    int tick = runs > 0 ? packet.upTo(highestTick) : 0;
    for (int run = 0; run < runs; ++run) {
        const Machines present(packet.upTo(allPresent));
        for (int length = packet.upTo(InputLog::reach); length > 0 && log != nullptr; --length) {
            log->decide(++tick, present);
        }
    }
}

void writeSettledTicks(PacketWriter& packet, const InputLog& log, std::optional<int> after) {
    constexpr std::size_t headBytes = 8;
    const std::size_t room =
        Room::maxDatagramBytes - packet.size() - headBytes - (1 + maxMachines * longestInputBytes);
    const int before = after && log.keeps(*after) ? std::min(*after, log.settled()) : log.settled();
    PacketWriter body;
    std::array<MachineInput, maxMachines> last{};
    int tick = before;
    while (tick < std::min(log.settled(), before + InputLog::reach) && body.size() <= room) {
        const Machines present = log.presentAt(++tick);
        body.number(static_cast<std::uint32_t>(present.to_ulong()));
        for (int slot = 0; slot < maxMachines; ++slot) {
            if (present[slot]) {
                writeChange(body, last[slot], *log.find(slot, tick));
            }
        }
    }
    writeSection(packet, tick - before, before, body);
}

void readSettledTicks(PacketReader& packet, InputLog* log, int lastTick) {
    const int count = packet.upTo(InputLog::reach);
    const int after = count > 0 ? packet.upTo(highestTick) : 0;
    TickInputs inputs;
    for (int tick = after + 1; tick <= std::min(after + count, lastTick) && log != nullptr; ++tick) {
        inputs.present = Machines(packet.upTo(allPresent));
        for (int slot = 0; slot < maxMachines; ++slot) {
            if (inputs.present[slot]) {
                readChange(packet, inputs.inputs[slot]);
            }
        }
        if (packet.good()) {
            log->settle(tick, inputs);
        }
    }
}

} // namespace kiln
