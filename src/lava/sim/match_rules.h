#pragma once

#include "lava/sim/arena/arena.h"
#include "lava/sim/modes/course.h"
#include "lava/sim/modes/mode.h"
#include "lava/sim/variants.h"

namespace lava {

struct MatchRules {
    std::uint32_t seed = 0;
    int seats = maxSeats;
    std::bitset<maxSeats> vacant{};
    int winsNeeded = 5;
    /// Played in turn; at least one.
    std::vector<Arena> arenas;
    Tuning tuning;
    Variants variants;
    Mode mode = Mode::LastGolem;
    /// Of Brawl and Crown.
    int minutes = 2;
    bool warmUp = false;
    /// Seats that keep a respawn's protection from the start, until they first do more than look.
    std::bitset<maxSeats> sheltered{};
    /// The seat that the warm-up or the trial is for.
    int hero = 0;
    /// For Mode::Trial.
    Course course;

    /// Rounds go through this many stages in turn: each arena, and with Surprise each variant in it.
    int stageCount() const;
    const Arena& arenaOf(int stage) const { return arenas[static_cast<std::size_t>(stage) % arenas.size()]; }
    /// What Surprise adds, if anything.
    std::optional<Variant> surpriseOf(int stage) const;
    Variants variantsOf(int stage) const;
    /// As that stage's house rules, its variants and the mode leave it.
    Tuning tuningOf(int stage) const;
    float sizeOf(int seat) const;
};

/// Whether every piece and site that the state names is there.
bool fitsArena(const State& state, const Arena& arena);

/// From saveState, perhaps on another machine. One that a match with these rules could not step is refused.
kiln::Result<State> loadState(std::string_view bytes, const MatchRules& rules);

} // namespace lava
