#pragma once

#include "engine/core/result.h"

#include <cstdint>
#include <map>
#include <string_view>

namespace kiln {

/// A total that is kept as each writer's own share: a grow-only counter. However often two copies of it are
/// merged, nothing is lost and nothing is counted twice.
class Counter {
public:
    /// Such as `3f9a.0:12 3f9a.1:4`. A bare number is the share of nobody in particular.
    static Result<Counter> parse(std::string_view text);
    std::string format() const;

    std::int64_t total() const;
    void add(const std::string& writer, std::int64_t amount);
    void merge(const Counter& other);

private:
    /// Low enough that no file has room for shares whose sum would overflow.
    static constexpr std::int64_t largestShare = 1'000'000'000'000;

    std::map<std::string, std::int64_t, std::less<>> shares_;
};

} // namespace kiln
