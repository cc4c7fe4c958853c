#pragma once

#include <array>
#include <string_view>

namespace lava {

/// A matched bot eases while the people trail, and firms up while they lead.
enum class Skill { Easy, Normal, Hard, Matched };
inline constexpr std::array<std::string_view, 4> skillNames = {"easy", "normal", "hard", "matched"};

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

    bool operator==(const Technique&) const = default;
};

/// A matched bot's `level` runs from 0 to 1, and changes its reaction and its aim only.
constexpr Technique techniqueOf(Skill skill, float level = 0.5F) {
    constexpr std::array<Technique, skillNames.size()> techniques = {{
        // clang-format off
        //  react  aim  turn  wait   lead   feet   place  dodge  return recover rock jump
        {   0.8F,  17,  140,  1.0F,  0.0F,  0.2F,  0.0F,  0.0F,  0.0F,  0.1F,   0.0F},
        {   0.35F,  7,  240,  0.45F, 0.5F,  0.6F,  0.6F,  0.3F,  0.15F, 0.6F,   0.0F},
        {   0.2F,   3,  360,  0.15F, 0.9F,  0.85F, 1.0F,  0.6F,  0.4F,  0.8F,   0.4F},
        {   0.15F,  2,  300,  0.1F,  0.7F,  0.7F,  0.1F,  0.2F,  0.1F,  0.5F,   0.0F},
        // clang-format on
    }};
    Technique technique = techniques[static_cast<int>(skill)];
    if (skill == Skill::Matched) {
        const float ease = 1 - level;
        technique.reactionSeconds += 0.85F * ease;
        technique.hesitationSeconds += 6 * ease * ease * ease;
        technique.aimErrorDegrees += 26 * ease * ease;
    }
    return technique;
}

/// What a bot does with itself. All but the first are for trials.
enum class Manner { Fights, Stands, Runs, Throws };
inline constexpr std::array<std::string_view, 4> mannerNames = {"fights", "stands", "runs", "throws"};

struct BotStyle {
    Skill skill = Skill::Normal;
    Manner manner = Manner::Fights;

    bool moves() const { return manner == Manner::Fights || manner == Manner::Runs; }
    bool attacks() const { return manner == Manner::Fights || manner == Manner::Throws; }
};

} // namespace lava
