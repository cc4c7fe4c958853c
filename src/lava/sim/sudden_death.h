#pragma once

#include "lava/sim/arena/arena.h"
#include "lava/sim/tuning.h"

namespace lava {

/// The rising lava and the crumbling ground. Both follow from the time since the fight began, in seconds,
/// and so need no state.
class SuddenDeath {
public:
    SuddenDeath(const Arena& arena, const Tuning& tuning);

    float lavaLevel(float seconds) const;

    /// When a piece starts to shake, and when it drops; never, for the innermost.
    float crackTime(int piece) const { return crackTimes_[piece]; }
    float dropTime(int piece) const { return crackTimes_[piece] + warning_; }
    /// How far a piece has fallen, in metres.
    float drop(int piece, float seconds) const { return fallIn(seconds - dropTime(piece)); }
    static float fallIn(float seconds);

private:
    std::array<float, maxPieces> crackTimes_{};
    float warning_;
    /// Time and height, where the flood begins and where it covers the ground.
    glm::vec2 floodFrom_;
    glm::vec2 floodTo_;
};

} // namespace lava
