#pragma once

#include <array>
#include <string_view>

namespace lava {

enum class Skill { Easy, Normal, Hard };
inline constexpr std::array<std::string_view, 3> skillNames = {"easy", "normal", "hard"};

/// What a skill level means. Shares and chances run from 0 to 1.
struct Technique {
    /// How old what the bot acts on is.
    float reactionSeconds;
    /// The typical miss.
    float aimErrorDegrees;
    float turnDegreesPerSecond;
    /// The mean wait between a rock being ready and the bot wanting to throw it.
    float hesitationSeconds;
    /// The share of a rival's motion that it allows for.
    float lead;
    /// The chance of aiming at the feet, where even a miss explodes nearby.
    float aimAtFeet;
    /// How much it cares to keep away from edges, and to have a rival between itself and one.
    float positioning;
    /// For each rock that it sees coming.
    float dodge;
    float returnRock;
    /// The chance, after each hit, that it remembers its air jump and then its rock jump.
    float recover;
    float rockJump;
};

constexpr Technique techniqueOf(Skill skill) {
    constexpr std::array<Technique, 3> techniques = {{
        // clang-format off
        //  react  aim  turn  wait   lead   feet   place  dodge  return recover rock jump
        {   0.6F,  13,  160,  0.65F, 0.0F,  0.2F,  0.0F,  0.0F,  0.0F,  0.2F,   0.0F},
        {   0.35F,  7,  240,  0.45F, 0.5F,  0.6F,  0.6F,  0.3F,  0.15F, 0.6F,   0.0F},
        {   0.2F,   3,  360,  0.15F, 0.9F,  0.85F, 1.0F,  0.6F,  0.4F,  0.8F,   0.4F},
        // clang-format on
    }};
    return techniques[static_cast<int>(skill)];
}

} // namespace lava
