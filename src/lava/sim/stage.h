#pragma once

#include "lava/sim/bodies.h"
#include "lava/sim/match_rules.h"

namespace lava {

/// One arena as a match plays it: what follows from the rules, and so stays the same all through a round.
struct Stage {
    /// Its ground is yet to be built.
    Stage(const MatchRules& rules, int arenaIndex)
        : index(arenaIndex), arena(rules.arenas[arenaIndex]), tuning(rules.variants.applyTo(rules.tuning)),
          variants(rules.variants), winsNeeded(rules.winsNeeded), suddenDeath(arena, tuning), bodies(tuning) {
    }

    /// See StageCache.
    bool buildSome() { return bodies.addPiece(arena); }

    /// Among the match's arenas.
    int index;
    Arena arena;
    /// As the variants leave it.
    Tuning tuning;
    Variants variants;
    int winsNeeded;
    SuddenDeath suddenDeath;
    Bodies bodies;
};

} // namespace lava
