#pragma once

#include "lava/sim/event.h"
#include "lava/sim/snapshot.h"

#include <span>

namespace lava {

/// The events that have come to light with a tick. Each is in each list once, however often it is simulated.
struct News {
    /// A rollback may yet undo them, but a sound or a spark cannot wait.
    std::span<const Event> fresh;
    /// No rollback can reach them.
    std::span<const Event> confirmed;
};

/// Whatever shows and sounds a session.
class MatchObserver {
public:
    virtual ~MatchObserver() = default;

    /// The tick after the last.
    virtual void observe(const Snapshot& snapshot, const News& news) = 0;
    /// The last tick again, as a rollback has left it.
    virtual void correct(const Snapshot& snapshot) { cutTo(snapshot); }
    /// Any other: a skip has passed some over, or a replay has begun or ended.
    virtual void cutTo(const Snapshot& snapshot) = 0;
    /// Builds a little of what a stage will need. Returns false once there is nothing left to do.
    virtual bool prepare(const Stage& stage) = 0;
};

} // namespace lava
