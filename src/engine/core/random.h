#pragma once

#include <cstdint>

namespace kiln {

/// A seeded generator (SplitMix64) that is a plain value and draws the same numbers on every target.
/// Draw once per statement: C++ leaves the order of a call's arguments open.
class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint32_t next();
    /// From 0 up to, but not including, `count`.
    int below(int count);
    float between(float low, float high);
    bool chance(float probability) { return between(0, 1) < probability; }
    /// One item of an array or vector that is not empty.
    template <class Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }
    /// Bell-shaped around 0 with a standard deviation of 1, and never beyond 3.
    float normal();

    /// See state_fields.h.
    static void visit(auto& self, auto& fields) { fields(self.state_); }

private:
    std::uint64_t state_ = 0;
};

} // namespace kiln
