#pragma once

#include "engine/net/beacon.h"

#include <bitset>

namespace kiln {

/// All that one machine puts into one tick. Only the bytes that have changed are sent, and the first seven
/// most cheaply. It must say how things are, since it is repeated in place of a late one.
using MachineInput = std::array<std::uint8_t, 32>;

/// By slot.
using Machines = std::bitset<maxMachines>;

struct TickInputs {
    /// The others have left, have not come yet, or are too late. Their inputs are zeros.
    Machines present;
    std::array<MachineInput, maxMachines> inputs{};

    bool operator==(const TickInputs&) const = default;
};

/// A game as a RollbackSession drives it. It begins at tick 0, alike on every machine, and the same inputs
/// must give the same states. Inputs and saved states come from strangers.
class RollbackGame {
public:
    /// It must keep the states of this many ticks before the newest.
    static constexpr int longestUnconfirmed = 90;

    virtual ~RollbackGame() = default;

    /// This machine's next, which counts up to three ticks later.
    virtual MachineInput readInput() = 0;
    /// Simulates a new tick.
    virtual void advance(const TickInputs& inputs) = 0;
    /// Returns to `tick`, and simulates these after it in place of all that came after.
    virtual void correct(int tick, std::span<const TickInputs> inputs) = 0;
    /// Each tick in turn, once no rollback can reach it.
    virtual void confirm(int tick) = 0;

    // These three are asked of the tick that was confirmed last.
    virtual bool endsAt(int tick) const = 0;
    virtual std::uint64_t hashAt(int tick) const = 0;
    virtual std::string saveAt(int tick) const = 0;

    /// Makes another machine's state the newest, and confirmed; or refuses it, and changes nothing.
    virtual bool load(int tick, std::string_view saved) = 0;
    /// Two machines had different states at this tick. The leader's is on its way to the other.
    virtual void desynced(int tick) = 0;
};

} // namespace kiln
