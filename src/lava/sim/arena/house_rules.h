#pragma once

#include "lava/sim/tuning.h"

#include <array>

namespace lava {

/// An arena's own changes to the tuning. Whatever they are, sudden death and the clock still end a round.
struct HouseRules {
    enum Rule { Gravity, Blast, Cooldowns, Speed, Pickups, Count };

    /// In percent.
    struct Range {
        /// As an arena file has it. It ends its key in the string table.
        std::string_view name;
        int lowest;
        int highest;
        int step;
    };
    static constexpr std::array<Range, Count> ranges = {{{"gravity", 40, 150, 10},
                                                         {"blast", 50, 200, 10},
                                                         {"cooldowns", 25, 200, 25},
                                                         {"speed", 70, 150, 10},
                                                         {"pickups", 25, 400, 25}}};
    static constexpr int usual = 100;

    std::array<int, Count> percents = {usual, usual, usual, usual, usual};

    bool any() const { return *this != HouseRules{}; }
    Tuning applyTo(Tuning tuning) const;

    bool operator==(const HouseRules&) const = default;
};

} // namespace lava
