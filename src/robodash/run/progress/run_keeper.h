#pragma once

#include "robodash/run/ghosts/ghost_recorder.h"
#include "robodash/run/progress/profile.h"

namespace robodash {

/// Puts one run into the profile as it is played: its checkpoints, records, finds, missions and ghost.
class RunKeeper {
public:
    /// The simulation is at its checkpoint. Both must outlive the keeper. `resumed` is the id that the run
    /// was suspended under.
    RunKeeper(Profile& profile, const Simulation& simulation, bool daily,
              std::optional<SuspendedRuns::Id> resumed = {});

    /// After each tick. Returns whether it had something to save.
    bool note();
    /// All that the run has come to so far.
    void save();
    /// The run can no longer be continued.
    void giveUp();

    const Ghost& ghost() const { return recorder_.ghost(); }
    /// By its place in `missions`, in the last tick.
    std::optional<int> missionDone() const { return missionDone_; }
    /// Since the run began or was resumed.
    UnlockSet newUnlocks() const { return unlockedBy(profile_.totals()) & ~hadBefore_; }

private:
    void saveCheckpoint();
    void saveResults();

    Profile& profile_;
    const Simulation& simulation_;
    bool daily_;
    SuspendedRuns::Id id_;
    UnlockSet hadBefore_;
    GhostRecorder recorder_;
    FeatSpotter spotter_;
    /// What the lifetime totals have been told of.
    Tally counted_;
    std::optional<int> missionDone_;
    int ghostSavedAt_ = -1;
    bool ended_ = false;
};

} // namespace robodash
