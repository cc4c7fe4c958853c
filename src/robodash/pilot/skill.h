#pragma once

#include "engine/core/fixed_step.h"

namespace robodash {

/// How well the autopilot plays. The defaults are those of a practised player.
struct Skill {
    /// Until it fires at an enemy that has come into sight.
    int reactionTicks = kiln::toTicks(0.35F);
    /// How late it sees a shot, an attack, a trap's rhythm or the need for a jump. Less than 64.
    int lateTicks = 0;
    /// Of the threats that it sees coming.
    float dodgeChance = 0.5F;
    /// Of the chances to wreck something with a dash.
    float wreckChance = 0.9F;
    /// Of the jumps ahead: it stops to look first, or it runs on for as long as it is late.
    float pauseChance = 0;
    float blunderChance = 0;
    /// It stops to fight only with the storm this many metres behind.
    float stormMargin = 9;
    /// The share of a duel in which it overlooks every danger.
    float lapses = 0.12F;
    /// To dodge, to cross a gap, and through whatever a dash wrecks.
    bool dashes = true;
};

inline constexpr Skill noviceSkill{.reactionTicks = kiln::toTicks(1),
                                   .lateTicks = kiln::toTicks(0.4F),
                                   .dodgeChance = 0.3F,
                                   .wreckChance = 0.85F,
                                   .pauseChance = 0.8F,
                                   .blunderChance = 0.3F,
                                   .stormMargin = 2,
                                   .lapses = 0.55F};

} // namespace robodash
