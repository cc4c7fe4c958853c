#pragma once

#include <algorithm>
#include <optional>
#include <utility>

namespace kiln {

/// Lets through at most a set number of frames a second. A browser cannot wait, so the others are skipped.
class FrameLimit {
public:
    explicit FrameLimit(int framesPerSecond) : period_(1.0 / framesPerSecond) {}

    /// If a frame is due, returns the seconds since the last that was.
    std::optional<double> advance(double seconds) {
        sinceFrame_ += seconds;
        wait_ -= seconds;
        // Without the slack, a display at exactly the limit would lose the frames that come a hair early.
        if (wait_ > slack) {
            return std::nullopt;
        }
        wait_ = std::max(wait_ + period_, 0.0);
        return std::exchange(sinceFrame_, 0);
    }

    double secondsUntilDue() const { return wait_; }

private:
    static constexpr double slack = 0.002;

    double period_;
    double wait_ = 0;
    double sinceFrame_ = 0;
};

} // namespace kiln
