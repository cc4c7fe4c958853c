#pragma once

#include "lava/match/highlight.h"

namespace lava {

/// How far a frame moves the picture on.
struct Playhead {
    /// Of the match's own time, which a pause stops and a replay slows.
    float seconds = 0;
    /// From the last tick but one to the last.
    float blend = 0;
};

/// Plays a highlight back in slow motion. Its timeline must stand still meanwhile.
class Replay {
public:
    Replay(const Timeline& timeline, const Highlight& highlight)
        : timeline_(timeline), highlight_(highlight), tick_(highlight.firstTick) {}

    /// Once a frame. The observer gets each tick that passes.
    Playhead advance(float seconds, MatchObserver& observer);

    const Highlight& highlight() const { return highlight_; }
    Snapshot atBlow() const { return timeline_.at(highlight_.blowTick).snapshot(); }
    bool finished() const { return tick_ >= highlight_.lastTick; }
    float secondsShown() const { return secondsShown_; }

private:
    const Timeline& timeline_;
    Highlight highlight_;
    int tick_;
    float blend_ = 0;
    float secondsShown_ = 0;
};

} // namespace lava
