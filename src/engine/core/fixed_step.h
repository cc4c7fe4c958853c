#pragma once

#include <algorithm>

namespace kiln {

inline constexpr int ticksPerSecond = 60;
inline constexpr float tickSeconds = 1.0F / ticksPerSecond;

/// To the nearest tick, of a time that is not negative.
constexpr int toTicks(float seconds) {
    return (static_cast<int>(seconds * ticksPerSecond * 2) + 1) / 2;
}

constexpr float toSeconds(int ticks) {
    return static_cast<float>(ticks) * tickSeconds;
}

/// Turns frames of any length into whole ticks.
class FixedStep {
public:
    /// A longer frame counts as this long, so that a stall is not followed by a rush.
    static constexpr double longestFrame = 0.25;

    /// Returns the number of ticks that are due.
    int advance(double seconds) {
        ticksOwed_ += std::min(seconds, longestFrame) * ticksPerSecond;
        const int due = static_cast<int>(ticksOwed_);
        ticksOwed_ -= due;
        return due;
    }

    /// How far the picture is between the last tick but one and the last, from 0 to 1.
    float blend() const { return static_cast<float>(ticksOwed_); }

private:
    // Starting halfway keeps the jitter of a 60 Hz display from flipping between no tick and two.
    double ticksOwed_ = 0.5;
};

} // namespace kiln
