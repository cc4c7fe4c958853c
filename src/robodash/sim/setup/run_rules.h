#pragma once

#include "robodash/sim/setup/starters.h"
#include "robodash/sim/tuning.h"

namespace robodash {

/// A named rule that changes a whole run. Each daily run has one.
enum class Twist : std::uint8_t { None, Glass, Gale, Moon, Fireworks, Lucky, Blitz, Gilded };

inline constexpr auto twistNames = std::to_array<std::string_view>(
    {"none", "glass", "gale", "moon", "fireworks", "lucky", "blitz", "gilded"});

constexpr std::string_view nameOf(Twist twist) {
    return twistNames[static_cast<int>(twist)];
}

/// What a player may choose, to make a run easier.
struct Assists {
    static constexpr int slowest = 50;
    static constexpr int mostCells = 5;

    /// In percent. The simulation never reads it: its ticks only come less often.
    int gameSpeed = 100;
    int extraCells = 0;
    /// In percent.
    int stormSpeed = 100;

    bool any() const { return *this != Assists{}; }
    bool operator==(const Assists&) const = default;
};

struct RunRules {
    std::uint32_t seed = 0;
    int firstSection = 1;
    /// Hits still knock the player about, but cost nothing.
    bool invulnerable = false;
    Tuning tuning = builtInTuning();
    /// In place of the starter's.
    std::optional<Build> build;
    Starter starter = Starter::Stray;
    Twist twist = Twist::None;
    Assists assists;

    /// What the damage to an enemy is multiplied by.
    float damageFactor() const;
};

/// The tuning, as these rules' twist and assists change it.
Tuning tuningUnder(const RunRules& rules, Tuning tuning);

} // namespace robodash
