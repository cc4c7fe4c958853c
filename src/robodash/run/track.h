#pragma once

#include "engine/core/text.h"
#include "robodash/sim/setup/run_rules.h"

namespace robodash {

/// What two runs must share to be raced against each other.
struct Track {
    std::uint32_t seed = 0;
    Twist twist = Twist::None;

    /// With the twist of its day, if the seed is a date.
    static Track of(std::uint32_t seed);
    /// Such as `20491231 gale`.
    static kiln::Result<Track> parse(std::string_view text);
    std::string format() const { return kiln::concat(seed, " ", nameOf(twist)); }

    bool operator==(const Track&) const = default;
};

/// The days since 1970, for a seed such as 20491231 that is a date in this millennium.
std::optional<int> dayOf(std::uint32_t seed);
std::uint32_t seedOfDay(int day);

} // namespace robodash
