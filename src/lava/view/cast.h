#pragma once

#include "lava/sim/state.h"
#include "lava/sim/variants.h"

#include <string_view>

namespace lava {

/// The cells of assets/lava/images/icons.svg, in reading order.
enum class Icon {
    Triangle,
    Diamond,
    Circle,
    Square,
    Rock,
    Shove,
    Crown,
    Flame,
    Keyboard,
    Gamepad,
    Bot,
    Mouse,
    Arrow,
    Star,
    Burst,
    Warning,
    Slam,
    Cluster,
    Dash,
    Skin,
    Teams,
    LowGravity,
    Ice,
    GiantBlasts,
    ShoveOnly,
    Shield,
    Wisp,
    Replay,
    Target,
    Return,
    Wings,
    Hourglass,
    Medal,
    Lock,
    Flag,
    Calendar,
    Hat,
    Globe,
    Die,
};

/// The golem that a seat plays. Each has its own shape and emblem, so that nobody depends on colour.
struct Character {
    /// Begins the names of its models.
    std::string_view model;
    /// In the string table.
    std::string_view name;
    glm::vec4 color;
    Icon emblem;
    /// Of its horns or crest, in metres.
    float height;
    /// How far above the middle of its head a hat sits, and at what scale.
    float hatLine;
    float hatSize;
};

inline constexpr std::array<Character, maxSeats> cast = {{
    {"ruby", "golem.ruby", kiln::rgb(0xFF4466), Icon::Triangle, 2.7F, 0.32F, 1.1F},
    {"cobalt", "golem.cobalt", kiln::rgb(0x3F8CFF), Icon::Diamond, 2.9F, 0.3F, 1},
    {"topaz", "golem.topaz", kiln::rgb(0xFFCF33), Icon::Circle, 2.6F, 0.37F, 0.95F},
    {"jade", "golem.jade", kiln::rgb(0x2FE0A0), Icon::Square, 3.05F, 0.7F, 1.05F},
}};

/// For text and sparks, which need more contrast than a golem does.
inline glm::vec4 brightened(glm::vec4 color) {
    return glm::mix(color, glm::vec4(1), 0.3F);
}

inline glm::vec4 brightColorOf(int seat) {
    return brightened(cast[seat].color);
}

struct Mark {
    Icon icon;
    glm::vec4 color;
};

constexpr Mark lookOf(Power power) {
    constexpr std::array<Mark, powerCount> looks = {{{Icon::Slam, kiln::rgb(0xFF9436)},
                                                     {Icon::Cluster, kiln::rgb(0xD584FF)},
                                                     {Icon::Dash, kiln::rgb(0x58ECFF)},
                                                     {Icon::Skin, kiln::rgb(0xD8D4CC)}}};
    return looks[static_cast<int>(power)];
}

/// By Variant.
inline constexpr std::array<Icon, variantNames.size()> variantIcons = {
    Icon::Teams,  Icon::LowGravity, Icon::Ice,  Icon::GiantBlasts, Icon::ShoveOnly,
    Icon::Shield, Icon::Star,       Icon::Wisp, Icon::Die};

/// In metres: the blast that the sound and the effect are made for.
inline constexpr float usualBlastRadius = 3.5F;

inline constexpr glm::vec4 shieldColor = kiln::rgb(0xB8ECFF);
inline constexpr glm::vec4 crownColor = kiln::rgb(0xFFD23C);
inline constexpr glm::vec4 beaconColor = kiln::rgb(0x8CF4FF);

} // namespace lava
