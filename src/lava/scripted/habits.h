#pragma once

namespace lava {

/// How a scripted player plays. Shares and chances run from 0 to 1.
struct Habits {
    float reactionSeconds = 0;
    /// The typical miss.
    float aimErrorDegrees = 0;
    float turnDegreesPerSecond = 0;
    /// The share of a rival's motion, and of a rock's drop, that it allows for.
    float lead = 0;
    /// The mean time from one throw to the next.
    float throwSeconds = 0;
    /// For each glance at a rival who is near enough.
    float shove = 0;
    /// After a hit.
    float airJump = 0;
    /// That it thinks of the edge before it steps to the side or back.
    float mindsEdges = 0;
    /// It does nothing else.
    bool throwsAtFeet = false;
};

/// Someone in their first match, someone after an evening, and someone who is after a gold medal.
inline constexpr Habits novice{.reactionSeconds = 0.4F,
                               .aimErrorDegrees = 8,
                               .turnDegreesPerSecond = 130,
                               .throwSeconds = 1,
                               .shove = 0.02F,
                               .airJump = 0.25F,
                               .mindsEdges = 0.9F};
inline constexpr Habits decent{.reactionSeconds = 0.25F,
                               .aimErrorDegrees = 3.5F,
                               .turnDegreesPerSecond = 300,
                               .lead = 0.7F,
                               .throwSeconds = 0.7F,
                               .shove = 0.3F,
                               .airJump = 0.8F,
                               .mindsEdges = 1};
inline constexpr Habits ace{.reactionSeconds = 0.2F,
                            .aimErrorDegrees = 2,
                            .turnDegreesPerSecond = 420,
                            .lead = 0.9F,
                            .throwSeconds = 0.6F,
                            .shove = 0.8F,
                            .airJump = 1,
                            .mindsEdges = 1};

} // namespace lava
