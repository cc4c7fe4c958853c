#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace kiln {

/// Datagrams that wait to be read, in memory of its own. When it is full the oldest is dropped.
class DatagramQueue {
public:
    static constexpr std::size_t maxBytes = 1500;

    bool empty() const { return count_ == 0; }

    void push(std::span<const std::uint8_t> bytes) {
        if (bytes.empty() || bytes.size() > maxBytes) {
            return;
        }
        if (count_ == slots_.size()) {
            pop();
        }
        Slot& slot = slots_[(first_ + count_++) % slots_.size()];
        slot.size = bytes.size();
        std::ranges::copy(bytes, slot.bytes.begin());
    }

    /// Good until the next push. Empty when there is none.
    std::span<const std::uint8_t> pop() {
        if (count_ == 0) {
            return {};
        }
        const Slot& slot = slots_[first_];
        first_ = (first_ + 1) % slots_.size();
        --count_;
        return std::span(slot.bytes).first(slot.size);
    }

private:
    struct Slot {
        std::size_t size = 0;
        std::array<std::uint8_t, maxBytes> bytes{};
    };

    std::array<Slot, 128> slots_;
    std::size_t first_ = 0;
    std::size_t count_ = 0;
};

} // namespace kiln
