#pragma once

#include <optional>

namespace kiln {

/// Says when ticks are due. The leader's come 60 times a second, and everyone else runs up to 2% faster or
/// slower, so as to be at the same tick at the same moment.
class TickPacer {
public:
    /// Where the leader is thought to be by now, from one of its packets.
    void follow(double leaderTick);
    void forgetLeader() { leaderTick_.reset(); }
    bool following() const { return leaderTick_.has_value(); }

    /// Time has passed, and this machine is at `tick`. Returns how many more are due.
    int advance(double seconds, int tick);
    /// One of them has been run.
    void spend() { owed_ -= 1; }
    /// The rest cannot be.
    void stall();

    /// How far the picture is between the last tick but one and the last, from 0 to 1.
    float blend() const;
    /// The time that has been spent waiting.
    int stalledTicks() const { return static_cast<int>(stalled_); }

private:
    std::optional<double> leaderTick_;
    double newestSample_ = 0;
    double owed_ = 0;
    double stalled_ = 0;
};

} // namespace kiln
