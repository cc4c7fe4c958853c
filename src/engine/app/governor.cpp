#include "engine/app/governor.h"

#include <utility>

namespace kiln {
namespace {

constexpr double lateShare = 1.25;
constexpr int slowSecondsToDrop = 2;
constexpr int smoothSecondsToRise = 30;
constexpr int fewestFramesToJudge = 4;
constexpr float fewestRowsForMenus = 360;

} // namespace

float Governor::Level::menuScale(int rows) const {
    return std::clamp(fewestRowsForMenus / static_cast<float>(rows), renderScale, 1.0F);
}

// Frames are counted, not averaged, so that one long stall says nothing about the machine.
void Governor::observe(double seconds, double wanted) {
    seconds_ += seconds;
    frames_ += 1;
    slowFrames_ += seconds > lateShare * std::max(wanted, displayPeriod_) ? 1 : 0;
    if (seconds_ >= 1 && frames_ >= fewestFramesToJudge) {
        judge(3 * slowFrames_ > frames_, seconds_ / frames_);
        seconds_ = 0;
        frames_ = slowFrames_ = 0;
    }
}

void Governor::judge(bool slow, double meanSeconds) {
    slowRun_ = slow ? slowRun_ + 1 : 0;
    smoothRun_ = slow ? 0 : smoothRun_ + 1;
    if (!slow) {
        descent_.reset();
        if (smoothRun_ >= smoothSecondsToRise && level_ > 0 && failures_[level_ - 1] < 2) {
            moveTo(level_ - 1);
        }
    } else if (slowRun_ >= slowSecondsToDrop) {
        const auto [from, secondsThere] = descent_.value_or(std::pair(level_, meanSeconds));
        descent_ = {from, secondsThere};
        if (level_ + 1 < std::ssize(levels)) {
            failures_[level_] += 1;
            moveTo(level_ + 1);
        } else if (from == 0 && std::abs(meanSeconds / secondsThere - 1) < 0.1) {
            // An eighth of the work took just as long, so the picture is not what holds it up.
            displayPeriod_ = meanSeconds;
            failures_ = {};
            descent_.reset();
            moveTo(0);
        }
    }
}

void Governor::moveTo(int level) {
    level_ = level;
    slowRun_ = smoothRun_ = 0;
}

} // namespace kiln
