#include "engine/net/rollback/input_log.h"

namespace kiln {

InputLog::InputLog(Machines present) {
    open(0).present = present;
}

int InputLog::complete(int slot) const {
    int tick = settled_;
    while (find(slot, tick + 1) != nullptr || (tick < decided_ && !presentAt(tick + 1)[slot])) {
        tick += 1;
    }
    return tick;
}

const MachineInput* InputLog::find(int slot, int tick) const {
    return tick >= 0 && at(tick).tick == tick && at(tick).held[slot] ? &at(tick).inputs[slot] : nullptr;
}

void InputLog::add(int slot, int tick, const MachineInput& input) {
    if (tick <= settled_ + reach) {
        lastArrived_[slot] = std::max(lastArrived_[slot].value_or(tick), tick);
    }
    if (tick > settled_ && tick <= settled_ + reach && find(slot, tick) == nullptr) {
        Entry& entry = open(tick);
        entry.held[slot] = true;
        entry.inputs[slot] = input;
        newest_[slot] = std::max(newest_[slot], tick);
    }
}

void InputLog::decide(int tick, Machines present) {
    if (tick == decided_ + 1 && tick <= settled_ + reach) {
        open(++decided_).present = present;
    }
}

void InputLog::settle(int tick, const TickInputs& inputs) {
    if (tick != settled_ + 1) {
        return;
    }
    Entry& entry = open(++settled_);
    entry.present = inputs.present;
    entry.held |= inputs.present;
    for (int slot = 0; slot < maxMachines; ++slot) {
        entry.inputs[slot] = inputs.present[slot] ? inputs.inputs[slot] : entry.inputs[slot];
        newest_[slot] = inputs.present[slot] ? std::max(newest_[slot], tick) : newest_[slot];
    }
    decided_ = std::max(decided_, settled_);
}

void InputLog::settleWhatIsHere() {
    while (settled_ < decided_ && (at(settled_ + 1).present & ~at(settled_ + 1).held).none()) {
        settled_ += 1;
    }
}

void InputLog::forgetInputs(int slot) {
    for (Entry& entry : entries_) {
        entry.held[slot] = entry.held[slot] && entry.tick <= settled_;
    }
    newest_[slot] = settled_;
    lastArrived_[slot].reset();
}

void InputLog::restart(int tick, Machines present, std::optional<int> kept) {
    first_ = settled_ = decided_ = tick;
    lastArrived_ = {};
    for (Entry& entry : entries_) {
        entry.held &= kept ? Machines().set(*kept) : Machines();
    }
    for (int slot = 0; slot < maxMachines; ++slot) {
        newest_[slot] = slot == kept ? newest_[slot] : tick;
    }
    open(tick).present = present;
}

InputLog::Entry& InputLog::open(int tick) {
    Entry& entry = entries_[tick % entries_.size()];
    if (entry.tick != tick) {
        entry = {tick};
    }
    return entry;
}

} // namespace kiln
