#pragma once

#include "robodash/sim/runner.h"

#include <vector>

namespace robodash {

/// One robot in one place: all that trying out a move needs.
struct Course {
    const Stage& stage;
    const Gait& gait;
    const Tuning& tuning;
};

/// It stands on the lift, which has not arrived, so there is nothing to do but wait.
bool ridesLift(const Section& section, const Runner& runner);

/// One tick of a plan.
struct Step {
    Command command;
    /// Where the robot is afterwards, if the world has kept still.
    glm::vec2 position{};
    /// Another manoeuvre could begin here.
    bool settled = false;
};

/// A few seconds of play at most, which end with the robot on the ground, off an awning or in the gale.
struct Manoeuvre {
    enum class Kind { Walk, Shuffle, Hop, Leap, Dash, Wait };

    Kind kind{};
    /// It steers for this, and stops over it.
    glm::vec2 target{};
    /// It carries on past the target instead.
    bool running = false;

    /// Plays it with the real movement code, from this tick of the traps' clock. Returns the ticks taken, or
    /// nothing if the robot walks into a wall, falls into a pit or touches spikes, a trap or what harms in a
    /// set piece. The ticks are added to `steps` if that is given.
    std::optional<int> perform(Runner& runner, const Course& course, int clock,
                               std::vector<Step>* steps = nullptr) const;
};

} // namespace robodash
