#pragma once

#include "lava/sim/state.h"

#include <optional>

namespace lava {

/// For having done more of something in a match than anyone else.
struct Award {
    enum class Kind {
        KnockOuts,
        Returns,
        Falls,
        Hauntings,
        Pickups,
        Hits,
        Shoves,
        Flight,
        HitsTaken,
        Survival
    };

    Kind kind{};
    /// A count, or whole seconds.
    int figure = 0;
};

/// By Award::Kind. They end the awards' keys in the string table.
inline constexpr auto awardNames =
    std::to_array<std::string_view>({"knock_outs", "returns", "falls", "hauntings", "pickups", "hits",
                                     "shoves", "flight", "hits_taken", "survival"});

/// By seat, the one that it won by the widest margin. A tie wins nothing, so a golem may go without.
std::array<std::optional<Award>, maxSeats> giveAwards(const State& state);

} // namespace lava
