#pragma once

#include "robodash/sim/simulation.h"

namespace robodash {

/// All that is needed to play a run again.
struct Attempt {
    /// Half an hour, in under a megabyte. A ghost ends there.
    static constexpr std::size_t mostCommands = 108'000;

    RunRules rules;
    std::vector<Command> commands;
};

/// An earlier attempt, played again beside this one in a world of its own.
class Ghost {
public:
    explicit Ghost(Attempt attempt) : commands_(std::move(attempt.commands)), simulation_(attempt.rules) {}

    void tick() {
        if (!ended()) {
            simulation_.tick(commands_[next_++]);
        }
    }

    bool ended() const { return next_ == commands_.size(); }
    const Robot& robot() const { return simulation_.state().player.robot; }
    /// In the metres of the section that has this origin.
    glm::vec2 feetFrom(glm::ivec2 origin) const {
        return glm::vec2(simulation_.state().origin - origin) + robot().runner.position;
    }

private:
    std::vector<Command> commands_;
    std::size_t next_ = 0;
    Simulation simulation_;
};

} // namespace robodash
