#pragma once

#include "lava/sim/command.h"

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
};

inline constexpr std::array<Character, maxSeats> cast = {{
    {"ruby", "golem.ruby", kiln::rgb(0xFF4466), Icon::Triangle, 2.7F},
    {"cobalt", "golem.cobalt", kiln::rgb(0x3F8CFF), Icon::Diamond, 2.9F},
    {"topaz", "golem.topaz", kiln::rgb(0xFFCF33), Icon::Circle, 2.6F},
    {"jade", "golem.jade", kiln::rgb(0x2FE0A0), Icon::Square, 3.05F},
}};

} // namespace lava
