#pragma once

#include "robodash/run/track.h"
#include "robodash/sim/setup/checkpoint.h"

namespace robodash {

/// All that it takes to go on with a run.
struct SavedRun {
    Track track;
    Starter starter = Starter::Stray;
    Assists assists;
    /// It began as that day's daily run.
    bool daily = false;
    Checkpoint checkpoint;

    /// One line of named fields; see docs/formats.md.
    static kiln::Result<SavedRun> parse(std::string_view text);
    std::string format() const;

    RunRules rules(const Tuning& tuning) const;
};

} // namespace robodash
