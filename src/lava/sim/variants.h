#pragma once

#include "lava/sim/tuning.h"

#include <bitset>

namespace lava {

/// Changes to the rules, which combine freely.
enum class Variant { Teams, LowGravity, Ice, GiantBlasts, ShoveOnly, Shield, NoPickups, NoWisps, Surprise };

/// As --variants takes them.
inline constexpr auto variantNames =
    std::to_array<std::string_view>({"teams", "low-gravity", "ice", "giant-blasts", "shove-only", "shield",
                                     "no-pickups", "no-wisps", "surprise"});

class Variants {
public:
    Variants() = default;
    Variants(std::initializer_list<Variant> variants);

    /// Names with commas or spaces between them, in any letter case; or "none".
    static kiln::Result<Variants> parse(std::string_view text);
    std::string format() const;

    bool has(Variant variant) const { return bits_[static_cast<int>(variant)]; }
    void toggle(Variant variant) { bits_.flip(static_cast<int>(variant)); }
    int count() const { return static_cast<int>(bits_.count()); }

    /// The tuning as these variants change it.
    Tuning applyTo(Tuning tuning) const;

private:
    std::bitset<variantNames.size()> bits_;
};

} // namespace lava
