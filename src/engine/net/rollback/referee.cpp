#include "engine/net/rollback/referee.h"

namespace kiln {
namespace {

// With the quarter of a second that is predicted, it makes Room::lagSeconds.
constexpr double greatestDebt = 0.5;
constexpr double debtOnReturn = 0.3;
// So the worst machine costs the others a sixth of their time.
constexpr double forgivenPerSecond = 0.2;
// An input that is this many ticks behind the leader's is still in time.
constexpr int longestLag = 20;

} // namespace

Referee::Referee(const InputLog& log, int ownSlot) : ownSlot_(ownSlot) {
    for (int slot = 0; slot < maxMachines; ++slot) {
        if (log.cast()[slot] || slot == ownSlot) {
            machines_[slot].from = 0;
        }
    }
}

void Referee::decide(InputLog& log, Machines able, Machines holdingUp, double seconds) {
    const int ownNewest = log.newest(ownSlot_);
    for (int slot = 0; slot < maxMachines; ++slot) {
        Attendance& machine = machines_[slot];
        machine.debt = std::max(0.0, machine.debt + seconds * (holdingUp[slot] ? 1 : -forgivenPerSecond));
        if (slot == ownSlot_) {
            continue;
        }
        const std::optional<int> latest = log.lastArrived(slot);
        if (!able[slot] || machine.debt > greatestDebt) {
            machine.from.reset();
        } else if (!machine.from && machine.debt < debtOnReturn && latest &&
                   *latest + longestLag >= ownNewest) {
            machine.from = *latest + 1;
        }
    }
    while (log.settled() < ownNewest) {
        const int tick = log.settled() + 1;
        const Machines expected = expectedAt(tick);
        Machines held;
        for (int slot = 0; slot < maxMachines; ++slot) {
            held[slot] = log.find(slot, tick) != nullptr;
        }
        if ((expected & ~held).reset(ownSlot_).any()) {
            return;
        }
        // A leaver's last inputs count, since the others have acted on them.
        log.decide(tick, held & (expected | log.cast()));
        log.settleWhatIsHere();
    }
}

Machines Referee::expectedAt(int tick) const {
    Machines expected;
    for (int slot = 0; slot < maxMachines; ++slot) {
        expected[slot] = machines_[slot].from.value_or(tick + 1) <= tick;
    }
    return expected;
}

} // namespace kiln
