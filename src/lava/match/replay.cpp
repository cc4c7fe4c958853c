#include "lava/match/replay.h"

namespace lava {
namespace {

float speedAt(float secondsAfterBlow) {
    // Slowest just after the blow, when the victim has begun to fly.
    constexpr float slowestAt = 0.08F;
    constexpr float slowest = 0.25F;
    constexpr float fastest = 1;
    return glm::mix(slowest, fastest, glm::smoothstep(0.12F, 0.45F, std::abs(secondsAfterBlow - slowestAt)));
}

} // namespace

Replay::Replay(const Timeline& timeline, const Highlight& highlight, float seconds)
    : timeline_(timeline), highlight_(highlight), tick_(highlight.firstTick) {
    for (int tick = highlight.firstTick; tick < highlight.lastTick; ++tick) {
        pace_ += kiln::tickSeconds / speedAt(kiln::toSeconds(tick - highlight.blowTick)) / seconds;
    }
}

Playhead Replay::advance(float seconds, MatchObserver& observer) {
    const float passed = seconds * pace_ * speedAt(kiln::toSeconds(tick_ - highlight_.blowTick));
    secondsShown_ += seconds;
    blend_ += passed / kiln::tickSeconds;
    while (blend_ >= 1 && tick_ < highlight_.lastTick) {
        blend_ -= 1;
        const Timeline::Frame& frame = timeline_.at(std::max(++tick_, timeline_.oldestTick()));
        observer.observe(frame.snapshot(), {.fresh = frame.events});
    }
    return {passed, std::min(blend_, 1.0F)};
}

} // namespace lava
