#pragma once

#include "engine/core/fields.h"

#include <array>
#include <string>

namespace robodash {

/// The keys of assets/robodash/effects.txt.
inline constexpr auto effectNames = std::to_array<std::string_view>(
    {"dust",     "sparks",        "debris",      "flash",       "ring",          "blast",      "jump",
     "air jump", "landing",       "stomp",       "dash",        "overheat",      "block",      "ricochet",
     "hit",      "zap",           "kill",        "explosion",   "smash",         "thud",       "hurt",
     "death",    "scrap",         "repair",      "swap",        "discovery",     "launch",     "rumble",
     "slam",     "rage",          "wreck",       "wreck burst", "press",         "thresher",   "thunder",
     "thrust",   "thrust recoil", "saw",         "muzzle",      "muzzle recoil", "dash trail", "running dust",
     "jet dust", "flame",         "shell trail", "finish",      "recharge",      "repulse",    "double scrap",
     "crumble"});

/// One line of that file; see docs/formats.md.
struct Emitter {
    enum class Kind { Sprite, Bolt, Effect, Shake };
    enum class Facing { Fixed, Along, Motion };

    static Emitter read(kiln::Fields& fields);

    Kind kind{};
    /// A sprite's or a bolt's animation, or the name of another effect.
    std::string name;
    kiln::ScaledNumber count;
    glm::vec2 offset{};
    float ahead = 0;
    kiln::ScaledNumber scatter;
    float within = 0;
    /// Nothing for the spawn's.
    std::optional<glm::vec4> color;
    /// A shake's strength, or the scale of another effect.
    kiln::ScaledNumber scale;
    /// A velocity, or another effect's direction: so much of the spawn's, and then the drift.
    kiln::ScaledNumber speed;
    glm::vec2 drift{};

    // Of a sprite or a bolt. Pairs of numbers are ranges to draw from, but for the spread.
    bool isFlash = false;
    int looks = 0;
    glm::vec2 height{};
    glm::vec2 spread{};
    glm::vec2 pace{1};
    float outward = 0;
    glm::vec2 life{};
    std::optional<kiln::ScaledNumber> from;
    kiln::ScaledNumber to;
    glm::vec2 vary{1};
    float opacity = 1;
    float glow = 0;
    float gravity = 0;
    float drag = 0;
    glm::vec2 spin{};
    glm::vec2 turn{};
    Facing facing{};
    float stretch = 1;
};

} // namespace robodash
