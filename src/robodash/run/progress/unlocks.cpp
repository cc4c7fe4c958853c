#include "robodash/run/progress/unlocks.h"

namespace robodash {

UnlockSet unlockedBy(const Totals& totals) {
    UnlockSet had;
    for (std::size_t place = 0; place < unlocks.size(); ++place) {
        had[place] = unlocks[place].goal.isMet(totals);
    }
    return had;
}

Unlock nextUnlock(const Totals& totals) {
    constexpr int milestone = 1000;
    // A robot counts as a little nearer than a paint, since it is the better reason for another run.
    constexpr float robotsLead = 0.2F;
    const int farthest = std::min(totals[Measure::Farthest], INT32_MAX - milestone);
    Unlock next{.goal = {Measure::Farthest, (farthest / milestone + 1) * milestone}};
    float nearest = -1;
    for (const Unlock& unlock : unlocks) {
        if (unlock.goal.isMet(totals)) {
            continue;
        }
        const float share =
            static_cast<float>(totals[unlock.goal.measure]) / static_cast<float>(unlock.goal.target) +
            (unlock.starter ? robotsLead : 0);
        if (share > nearest) {
            next = unlock;
            nearest = share;
        }
    }
    return next;
}

} // namespace robodash
