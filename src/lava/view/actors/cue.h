#pragma once

#include "lava/sim/snapshot.h"

namespace lava {

/// What a golem does with its whole body, in place of walking and fighting.
struct Cue {
    enum class Act { None, Reel, Flail, Sink, Celebrate };

    Act act = Act::None;
    /// The side that it turns to, from which a camera has a clear view of it.
    float yaw = 0;

    bool isFalling() const { return act == Act::Flail || act == Act::Sink; }
    bool playsToCamera() const { return isFalling() || act == Act::Celebrate; }
};

/// The cue in this tick, after that of the last.
Cue nextCue(const Cue& last, const Snapshot& snapshot, int seat);

/// Whether no steering, air jump or dash can bring a golem to any ground. It errs toward hope, and one that
/// aims down for a rock jump is never past saving.
bool isPastSaving(const Snapshot& snapshot, int seat);

} // namespace lava
