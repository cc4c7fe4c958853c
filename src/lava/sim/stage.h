#pragma once

#include "lava/sim/bodies.h"
#include "lava/sim/match_rules.h"

namespace lava {

/// One arena as a match plays it: what follows from the rules, and so stays the same all through a round.
struct Stage {
    /// Its ground is yet to be built.
    Stage(const MatchRules& rules, int stageIndex)
        : index(stageIndex), arena(rules.arenaOf(index)), tuning(rules.tuningOf(index)),
          variants(rules.variantsOf(index)), surprise(rules.surpriseOf(index)), mode(rules.mode),
          winsNeeded(rules.winsNeeded),
          clockLimit(kiln::toTicks(mode == Mode::Trial ? rules.course.seconds
                                                       : 60 * static_cast<float>(rules.minutes))),
          hero(rules.hero), course(rules.course), suddenDeath(arena, tuning),
          bodies(tuning, {rules.sizeOf(0), rules.sizeOf(1), rules.sizeOf(2), rules.sizeOf(3)}) {}

    /// See StageCache.
    bool buildSome() { return bodies.addPiece(arena); }

    bool hasCrown() const {
        return mode == Mode::Crown || (mode == Mode::Trial && course.deed == Deed::Crown);
    }

    /// Among the match's stages.
    int index;
    Arena arena;
    /// As the variants leave it.
    Tuning tuning;
    Variants variants;
    /// The one among them that was drawn for this stage.
    std::optional<Variant> surprise;
    Mode mode;
    int winsNeeded;
    /// In ticks, for every mode but Last Golem.
    int clockLimit;
    int hero;
    Course course;
    SuddenDeath suddenDeath;
    Bodies bodies;
};

} // namespace lava
