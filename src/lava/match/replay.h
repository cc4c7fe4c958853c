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

/// Plays a highlight back so that it fills a given time, with slow motion around the blow.
class Replay {
public:
    Replay(const Timeline& timeline, const Highlight& highlight, float seconds);

    /// Once a frame. The observer gets each tick that passes.
    Playhead advance(float seconds, MatchObserver& observer);

    const Highlight& highlight() const { return highlight_; }
    Snapshot atBlow() const { return timeline_.at(highlight_.blowTick).snapshot(); }
    float secondsShown() const { return secondsShown_; }

private:
    const Timeline& timeline_;
    Highlight highlight_;
    int tick_;
    /// What all its speeds are multiplied by.
    float pace_ = 0;
    float blend_ = 0;
    float secondsShown_ = 0;
};

} // namespace lava
