#pragma once

#include "engine/net/rollback/rollback_game.h"

#include <vector>

namespace kiln {

/// The inputs of the last few seconds and the next few ticks. A tick is *decided* once the leader has said
/// which machines are present in it, and *settled* once all of their inputs are here too.
class InputLog {
public:
    /// Ticks are kept for this far on either side of the settled one.
    static constexpr int reach = 255;

    explicit InputLog(Machines present);

    int settled() const { return settled_; }
    int decided() const { return decided_; }
    /// Those of the last decided tick.
    Machines cast() const { return at(decided_).present; }
    /// The last tick for which this machine's input is here, or else the settled one.
    int newest(int slot) const { return std::max(newest_[slot], settled_); }
    /// The last tick for which it has sent one, even if that came too late to count.
    std::optional<int> lastArrived(int slot) const { return lastArrived_[slot]; }
    /// Up to this tick, nothing more is needed from the machine.
    int complete(int slot) const;

    /// Null unless it is here.
    const MachineInput* find(int slot, int tick) const;
    /// Of a decided tick that is still kept.
    Machines presentAt(int tick) const { return at(tick).present; }
    bool keeps(int tick) const { return tick >= std::max(first_, settled_ - reach) && tick <= settled_; }

    /// The first that comes for a tick stays. Each of these three ignores a tick that is not in its turn.
    void add(int slot, int tick, const MachineInput& input);
    void decide(int tick, Machines present);
    /// Decides and settles it at once, whatever inputs had come.
    void settle(int tick, const TickInputs& inputs);
    /// Settles each decided tick whose inputs have all come.
    void settleWhatIsHere();

    void forgetDecisions() { decided_ = settled_; }
    /// Of the ticks that are not settled.
    void forgetInputs(int slot);
    /// Goes on from a tick that is settled. Only the inputs of the machine in `kept` are not forgotten.
    void restart(int tick, Machines present, std::optional<int> kept);

private:
    struct Entry {
        int tick = -1;
        Machines present{};
        Machines held{};
        std::array<MachineInput, maxMachines> inputs{};
    };

    const Entry& at(int tick) const { return entries_[tick % entries_.size()]; }
    Entry& open(int tick);

    std::vector<Entry> entries_{std::size_t{2} * (reach + 1)};
    std::array<int, maxMachines> newest_{};
    std::array<std::optional<int>, maxMachines> lastArrived_;
    int first_ = 0;
    int settled_ = 0;
    int decided_ = 0;
};

} // namespace kiln
