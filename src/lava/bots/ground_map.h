#pragma once

#include "lava/sim/simulation.h"

namespace lava {

/// The arena as a player reads it at one moment: where there is ground, and which of it is shaking.
class GroundMap {
public:
    explicit GroundMap(const Simulation& simulation);

    /// Of ground that has not dropped and is above the lava.
    std::optional<float> heightAt(glm::vec2 spot) const;
    /// Ground that is not even shaking.
    bool isSafe(glm::vec2 spot) const;

    /// How far safe ground goes on along a heading, up to `limit`.
    float roomAlong(glm::vec2 spot, glm::vec2 heading, float limit) const;
    /// The least room in any direction, up to `limit`.
    float roomAround(glm::vec2 spot, float limit) const;
    /// The total length of the gaps on a straight line.
    float gapsBetween(glm::vec2 from, glm::vec2 to) const;
    /// Whether a prop stands in the way.
    bool isBlocked(glm::vec2 from, glm::vec2 to) const;

    /// The nearest spot that is well onto safe ground.
    glm::vec2 refugeFrom(glm::vec2 spot) const;

private:
    bool stands(int piece) const { return seconds_ < suddenDeath_.dropTime(piece); }
    bool isSafe(int piece) const { return seconds_ < suddenDeath_.crackTime(piece); }

    const Arena& arena_;
    const SuddenDeath& suddenDeath_;
    float seconds_;
    float lavaLevel_;
};

} // namespace lava
