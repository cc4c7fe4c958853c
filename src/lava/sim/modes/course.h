#pragma once

#include "engine/core/fixed_step.h"
#include "lava/sim/arena/arena.h"
#include "lava/sim/state.h"

namespace lava {

/// What a trial counts.
enum class Deed {
    KnockOuts,
    /// With rocks.
    Hits,
    Returns,
    Beacons,
    /// These two are in whole seconds.
    Survival,
    Crown,
    /// The most rivals that one blow has sunk.
    Combo,
};
inline constexpr auto deedNames = std::to_array<std::string_view>(
    {"knock-outs", "hits", "returns", "beacons", "survival", "crown", "combo"});

enum class Medal { None, Bronze, Silver, Gold };
inline constexpr auto medalNames = std::to_array<std::string_view>({"none", "bronze", "silver", "gold"});

/// A race's result is in tenths of a second.
inline constexpr int ticksPerTenth = kiln::ticksPerSecond / 10;

/// The rules of a trial: one hero against rivals who are all on one side.
struct Course {
    struct Rival {
        Site start;
        float size = 1;
    };

    Deed deed{};
    /// The trial ends when the deed has been done this often; zero for never.
    int target = 0;
    /// The result is the time taken to reach the target, and not the count.
    bool race = false;
    float seconds = 60;
    /// The results that earn bronze, silver and gold.
    std::array<int, 3> marks{};

    /// The hero's fall ends it.
    bool oneLife = false;
    bool rivalsReturn = true;
    bool canJump = true;
    /// The hero holds it, and never runs out.
    std::optional<Power> power;

    Site start;
    /// They take the seats that the hero leaves, in order.
    std::vector<Rival> rivals;
    /// To be reached in turn, round and round.
    std::vector<Site> beacons;

    /// How often the deed has been done so far.
    int tally(const State& state) const;
    /// Nothing for a race that has not been finished.
    std::optional<int> result(const State& state) const;
    bool beats(int result, int other) const { return race ? result < other : result > other; }
    int markOf(Medal medal) const { return marks[static_cast<int>(medal) - 1]; }
    Medal medalFor(std::optional<int> result) const;
};

/// A seat's place among a course's rivals.
constexpr int rivalIndex(int seat, int hero) {
    return seat > hero ? seat - 1 : seat;
}

} // namespace lava
