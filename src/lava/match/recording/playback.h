#pragma once

#include "engine/core/json.h"
#include "lava/match/highlight.h"
#include "lava/match/recording/recording.h"
#include "lava/sim/stage_cache.h"

namespace lava {

/// A place in a recording, which gives the same snapshots and events as a live match.
class Playback {
public:
    /// At its first frame. It must have one.
    explicit Playback(std::shared_ptr<const Recording> recording);

    /// To the nearest frame that there is.
    void seek(int frame);
    void tick() { seek(frame() + 1); }

    int frame() const { return reader_.frame(); }
    int lastFrame() const { return recording_->tape.frameCount() - 1; }
    bool over() const { return frame() == lastFrame(); }
    const Snapshot& snapshot() const { return snapshot_; }
    const State& state() const { return snapshot_.state; }
    std::span<const Event> events() const { return reader_.events(); }
    const Recording& recording() const { return *recording_; }

    /// All of them, with frames in place of ticks.
    std::span<const Event> knockOuts() const { return knockOuts_; }
    /// Of one of those, likewise in frames. It leaves the playback at the blow.
    Highlight seekHighlight(const Event& fall);

    void describe(kiln::JsonObject& status) const;

private:
    Snapshot read(int frame);

    std::shared_ptr<const Recording> recording_;
    Tape::Reader reader_;
    StageCache<Stage> stages_;
    Snapshot snapshot_;
    std::vector<Event> knockOuts_;
};

} // namespace lava
