#include "engine/pacing/governor.h"

#include <utility>

namespace kiln {
namespace {

constexpr double lateShare = 1.25;
constexpr int fewestFramesToJudge = 4;
constexpr int slowSecondsToDrop = 2;
constexpr int smoothSecondsToRise = 5;
constexpr int smoothSecondsToRetry = 30;
constexpr int failuresToGiveUp = 2;
// Browsers throttle to 30 frames a second, or to half of a 50 Hz display.
constexpr double longestThrottledFrame = 0.045;
// More than a graphics card may have queued.
constexpr int framesInAProbe = 4;
constexpr float fewestRowsForMenus = 360;

} // namespace

float Governor::Level::menuScale(int rows) const {
    return std::clamp(fewestRowsForMenus / static_cast<float>(rows), renderScale, 1.0F);
}

// Frames are counted, not averaged, so that one long stall says nothing about the machine.
void Governor::observe(double seconds, double wanted) {
    if (wantsEmptyFrame()) {
        return observeProbe(seconds, wanted);
    }
    tally_.seconds += seconds;
    tally_.frames += 1;
    tally_.late += seconds > lateShare * std::max({wanted, throttledPeriod_, displayPeriod_}) ? 1 : 0;
    tally_.fullRate += seconds <= lateShare * wanted ? 1 : 0;
    tally_.crawling += seconds > longestThrottledFrame ? 1 : 0;
    if (tally_.seconds >= 1 && tally_.frames >= fewestFramesToJudge) {
        judge(std::exchange(tally_, {}));
    }
}

void Governor::judge(const Tally& tally) {
    frameSeconds_ = tally.seconds / tally.frames;
    if (2 * tally.fullRate > tally.frames) {
        throttledPeriod_ = displayPeriod_ = 0;
    }
    const bool slow = 3 * tally.late > tally.frames;
    slowRun_ = slow ? slowRun_ + 1 : 0;
    smoothRun_ = slow ? 0 : smoothRun_ + 1;
    if (!slow) {
        descent_.reset();
        onTrial_ = onTrial_ && smoothRun_ < smoothSecondsToRise;
        rise();
    } else if (slowRun_ == slowSecondsToDrop && 2 * tally.crawling < tally.frames) {
        probe_ = {.framesLeft = framesInAProbe, .quickest = longestThrottledFrame, .beforeDrop = true};
    } else if (slowRun_ >= slowSecondsToDrop) {
        drop();
    }
}

void Governor::observeProbe(double seconds, double wanted) {
    probe_.framesLeft -= 1;
    probe_.quickest = std::min(probe_.quickest, seconds);
    const bool unthrottled = probe_.quickest <= lateShare * wanted;
    if (!unthrottled && probe_.framesLeft > 0) {
        return;
    }
    const Probe probe = std::exchange(probe_, {});
    const bool throttled = !unthrottled && probe.quickest < longestThrottledFrame;
    throttledPeriod_ = throttled ? probe.quickest : 0;
    if (probe.beforeDrop && frameSeconds_ > lateShare * throttledPeriod_) {
        drop();
    }
}

void Governor::recheckThrottling() {
    if (throttledPeriod_ > 0) {
        probe_ = {.framesLeft = framesInAProbe, .quickest = longestThrottledFrame};
    }
}

void Governor::refuseLevel() {
    if (level_ + 1 < std::ssize(levels)) {
        failures_[level_] = failuresToGiveUp;
        moveTo(level_ + 1);
    }
}

void Governor::drop() {
    const Descent descent = descent_.value_or(Descent{level_, frameSeconds_});
    descent_ = descent;
    if (level_ + 1 < std::ssize(levels)) {
        failures_[level_] += onTrial_ ? failuresToGiveUp : 1;
        moveTo(level_ + 1);
    } else if (descent.level <= firstLevel && std::abs(frameSeconds_ / descent.frameSeconds - 1) < 0.1) {
        // An eighth of the work took just as long, so the picture is not what holds it up.
        displayPeriod_ = frameSeconds_;
        std::fill(failures_.begin() + descent.level, failures_.end(), 0);
        descent_.reset();
        moveTo(descent.level);
    }
}

void Governor::rise() {
    // Frames that are held back say nothing about whether there is time to spare.
    const int best = throttledPeriod_ > 0 || displayPeriod_ > 0 ? firstLevel : 0;
    if (level_ <= best) {
        return;
    }
    const int failures = failures_[level_ - 1];
    if (failures < failuresToGiveUp &&
        smoothRun_ >= (failures == 0 ? smoothSecondsToRise : smoothSecondsToRetry)) {
        moveTo(level_ - 1);
        onTrial_ = true;
    }
}

void Governor::moveTo(int level) {
    level_ = level;
    onTrial_ = false;
    slowRun_ = smoothRun_ = 0;
}

} // namespace kiln
