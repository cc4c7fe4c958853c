#pragma once

#include "robodash/run/ghosts/ghost.h"
#include "robodash/sim/simulation.h"

namespace robodash {

Ghost::Pose poseOf(const State& state);
Ghost::Leg legOf(const Simulation& simulation, int firstPose);

/// Makes a ghost of a run as it is played, without allocating.
class GhostRecorder {
public:
    /// For a run that is at its checkpoint. It carries on from `earlier`, if that led there.
    explicit GhostRecorder(const Simulation& simulation, const std::optional<Ghost>& earlier = {});

    /// After each tick.
    void record(const Simulation& simulation);
    const Ghost& ghost() const { return ghost_; }

private:
    void carryOn(const Ghost& earlier, const Checkpoint& checkpoint);

    Ghost ghost_;
};

} // namespace robodash
