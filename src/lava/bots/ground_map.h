#pragma once

#include "lava/sim/ground.h"

namespace lava {

/// The arena as a player reads it at one moment: where there is ground, and which of it is shaking.
class GroundMap {
public:
    explicit GroundMap(const Ground& ground) : arena_(ground.arena()), ground_(ground) {}

    /// Of ground that has not dropped and is above the lava.
    std::optional<float> heightAt(glm::vec2 spot) const;
    /// Ground that is not even shaking.
    bool isSafe(glm::vec2 spot) const;

    /// How far safe ground goes on along a heading, up to `limit`.
    float roomAlong(glm::vec2 spot, glm::vec2 heading, float limit) const;
    /// The least room in any direction, up to `limit`.
    float roomAround(glm::vec2 spot, float limit) const;

    /// What lies along a straight line, in metres.
    struct Crossing {
        /// In all.
        float gaps = 0;
        float highestStep = 0;
    };
    Crossing survey(glm::vec3 from, glm::vec2 to) const;
    /// Whether a prop stands in the way.
    bool isBlocked(glm::vec2 from, glm::vec2 to) const;

    /// Whether a golem that keeps its pace must jump now to clear an arm.
    bool armIsUpon(const Golem& golem) const;
    /// The way out of a hammer's ring, for a golem that is in one or at its edge while it warns of a blow.
    std::optional<glm::vec2> wayFromHammer(glm::vec3 feet) const;

    /// The nearest place that is well onto safe ground.
    Site refugeFrom(glm::vec2 spot) const;
    /// Pins a spot to the ground under it, which may move.
    Site siteAt(glm::vec2 spot) const;
    glm::vec3 find(const Site& site) const { return ground_.find(site); }
    bool isSafe(const Site& site) const {
        return ground_[site.piece].steady() && find(site).y > ground_.lavaLevel();
    }

private:
    const Arena& arena_;
    const Ground& ground_;
};

} // namespace lava
