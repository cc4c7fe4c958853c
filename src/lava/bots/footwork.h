#pragma once

#include "engine/core/fixed_step.h"
#include "lava/bots/ground_map.h"
#include "lava/bots/skill.h"
#include "lava/sim/tuning.h"

namespace lava {

/// A bot's legs: where to stand, and how to get there and stay out of the lava.
class Footwork {
public:
    struct Step {
        /// On the map, at most 1 long.
        glm::vec2 move{};
        bool jump = false;
        /// Only a rock at the lava can save it now.
        bool needsRockJump = false;
    };

    explicit Footwork(const Technique& technique) : technique_(technique) {}
    void retune(const Technique& technique) { technique_ = technique; }

    /// What draws it, as it last saw them.
    struct Lures {
        std::optional<glm::vec2> rival;
        /// A pickup, the crown or a beacon.
        std::optional<glm::vec2> prize;
        /// How far from the rival it would like to be, in metres.
        float range = 0;
        bool shoves = true;
    };

    /// Picks a new place to go now and then.
    void think(const Golem& self, const GroundMap& map, const Lures& lures, kiln::Random& random);
    /// Leaves the line of a rock, if there is room to.
    void dodge(const Golem& self, const GroundMap& map, glm::vec2 rockHeading);
    void noticeHit(kiln::Random& random);

    Step step(const Golem& self, const GroundMap& map, const Tuning& tuning);

    bool fits(const Arena& arena) const { return !goal_ || goal_->piece < std::ssize(arena.pieces); }
    /// All but the technique.
    static void visit(auto& self, auto& fields) {
        fields(self.goal_, self.thoughtsUntilNewGoal_, self.place_, self.thoughtsInPlace_, self.reeling_,
               self.ticksToRecover_, self.ticksDazed_, self.remembersAirJump_, self.remembersRockJump_);
    }

private:
    float rate(glm::vec2 spot, const Golem& self, const GroundMap& map, const Lures& lures) const;
    Step walk(const Golem& self, glm::vec3 goal, const GroundMap& map, const Tuning& tuning) const;
    Step fly(const Golem& self, glm::vec3 goal, const GroundMap& map, const Tuning& tuning);

    Technique technique_;
    std::optional<Site> goal_;
    int thoughtsUntilNewGoal_ = 0;
    glm::vec2 place_{};
    int thoughtsInPlace_ = 0;

    // After a hit, until it stands again.
    bool reeling_ = false;
    int ticksToRecover_ = 0;
    int ticksDazed_ = 0;
    bool remembersAirJump_ = true;
    bool remembersRockJump_ = false;
};

} // namespace lava
