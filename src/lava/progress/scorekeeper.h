#pragma once

#include "lava/progress/progress.h"

namespace lava {

/// Credits the progress with what this machine's people do in one session, once, however often it is asked.
class Scorekeeper {
public:
    /// All three must outlive it. `trial` is null for a match.
    Scorekeeper(Progress& progress, const Session& session, const Trial* trial)
        : progress_(progress), session_(session), trial_(trial) {}

    /// Saves what has been done since the last call. A match or a trial counts as soon as its winner is
    /// known.
    void credit();

    /// Of the trial, before this attempt.
    Medal earlierMedal() const { return earlierMedal_; }
    std::optional<int> earlierBest() const { return earlierBest_; }

private:
    void creditEnd();

    Progress& progress_;
    const Session& session_;
    const Trial* trial_;
    Medal earlierMedal_ = trial_ != nullptr ? progress_.medal(*trial_) : Medal::None;
    std::optional<int> earlierBest_ = trial_ != nullptr ? progress_.best(*trial_) : std::nullopt;
    /// By Feat.
    std::array<int, featNames.size()> credited_{};
    bool beganInWarmUp_ = session_.state().phase == Phase::Warmup;
    bool endCredited_ = false;
};

} // namespace lava
