#include "robodash/gen/trap.h"

#include "engine/core/exact_math.h"

namespace robodash {
namespace {

using kiln::progress;
using kiln::Rect;

// Each of these takes the tick within the period, and works from the trap's base. What harms is smaller than
// what is drawn, so that a near miss is a miss.

Trap::Pose press(const Trap& trap, float beat) {
    constexpr float ramHeight = 1.2F;
    const float down = progress(beat, 40, 48) * (1 - progress(beat, 75, 125));
    const glm::vec2 head(0, glm::mix(trap.height() - ramHeight / 2, ramHeight / 2, down));
    return {head, beat < 40 ? beat / 40 : 0, beat == 48, Rect::around(head, {1.7F, 0.9F})};
}

float swingAt(float beat) {
    return kiln::exact::sin(beat * kiln::tau / Trap::period);
}

bool isMidSwing(float beat) {
    return beat == 0 || 2 * beat == Trap::period;
}

Trap::Pose thresher(const Trap& trap, float beat) {
    const glm::vec2 head(trap.reach() * swingAt(beat), 0.6F);
    return {head, 0, isMidSwing(beat), Rect::around(head, glm::vec2(1.15F))};
}

Trap::Pose pendulum(const Trap& trap, float beat) {
    const float angle = swingAt(beat);
    const glm::vec2 head = glm::vec2(0, trap.height()) +
                           glm::vec2(kiln::exact::sin(angle), -kiln::exact::cos(angle)) * (trap.height() - 1);
    return {head, 0, isMidSwing(beat), Rect::around(head, glm::vec2(1.15F))};
}

Trap::Pose column(const Trap& trap, float height, float warning, bool strikes) {
    const Rect harm{{-0.8F * trap.reach(), 0}, {1.6F * trap.reach(), height}};
    return {{0, height}, warning, strikes, height > 0 ? std::optional(harm) : std::nullopt};
}

Trap::Pose steam(const Trap& trap, float beat) {
    const float out = progress(beat, 45, 55) * (1 - progress(beat, 110, 120));
    return column(trap, trap.height() * out, beat < 45 ? beat / 45 : 0, beat == 45);
}

// Twice in a period.
Trap::Pose lightning(const Trap& trap, float beat) {
    const float half = 2 * beat < Trap::period ? beat : beat - Trap::period / 2.0F;
    return column(trap, half >= 45 && half < 63 ? trap.height() : 0, half < 45 ? half / 45 : 0, half == 45);
}

} // namespace

Trap::Pose Trap::poseAt(int tick) const {
    constexpr std::array poses = {press, thresher, pendulum, steam, lightning};
    Pose pose = poses[indexOf(zone)](*this, static_cast<float>((tick + lead) % period));
    pose.head += base;
    if (pose.harm) {
        pose.harm->corner += base;
    }
    return pose;
}

} // namespace robodash
