#include "engine/net/rollback/tick_pacer.h"

#include "engine/core/fixed_step.h"

namespace kiln {
namespace {

constexpr double greatestRateChange = 0.02;
// In ticks from the leader. Beyond the first the rate is changed in full, and beyond the second that would
// take too long, so ticks are rushed through or waited out.
constexpr double fullCorrectionGap = 1;
constexpr double largestGap = 7;
// A silent leader may well have stopped.
constexpr double longestGuess = 30;
constexpr double mostTicksOwed = 60;

} // namespace

// A packet can be late but never early, so one that puts the leader ahead is believed sooner.
void TickPacer::follow(double leaderTick) {
    const double known = leaderTick_.value_or(leaderTick);
    const double surprise = leaderTick - known;
    leaderTick_ = known + surprise * (surprise > largestGap ? 1 : surprise > 0 ? 0.15 : 0.08);
    newestSample_ = leaderTick;
}

int TickPacer::advance(double seconds, int tick) {
    const double passed = seconds * ticksPerSecond;
    if (!leaderTick_) {
        owed_ += std::min(passed, FixedStep::longestFrame * ticksPerSecond);
        return static_cast<int>(owed_);
    }
    leaderTick_ = std::min(*leaderTick_ + passed, newestSample_ + longestGuess);
    const double behind = *leaderTick_ - (tick + owed_ + passed);
    if (behind < -largestGap) {
        const double allowed = std::max(0.0, passed + behind + largestGap / 2);
        stalled_ += std::min(passed - allowed, mostTicksOwed);
        owed_ += allowed;
    } else {
        owed_ += passed * (1 + greatestRateChange * std::clamp(behind / fullCorrectionGap, -1.0, 1.0)) +
                 (behind > largestGap ? behind : 0);
    }
    owed_ = std::min(owed_, mostTicksOwed);
    return static_cast<int>(owed_);
}

// It stays at the very end of its tick, so the picture stands still and the next is due at once.
void TickPacer::stall() {
    stalled_ += std::max(owed_ - 1, 0.0);
    owed_ = std::min(owed_, 1.0);
}

float TickPacer::blend() const {
    return static_cast<float>(std::clamp(owed_, 0.0, 1.0));
}

} // namespace kiln
