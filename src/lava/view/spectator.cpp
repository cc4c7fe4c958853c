#include "lava/view/spectator.h"

#include "lava/view/split_screen.h"

namespace lava {

void Spectator::advance(const WorldView& world, float seconds) {
    constexpr float radiansPerSecond = 0.09F;
    const State& state = world.snapshot().state;
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.golems[seat].alive) {
            low = glm::min(low, world.stance(seat).position);
            high = glm::max(high, world.stance(seat).position);
        }
    }
    const bool anyone = low.x <= high.x;
    const float top = world.snapshot().stage->arena.highestGround();
    const glm::vec3 middle =
        raised(anyone ? flat(low + high) / 2.0F : glm::vec2(0),
               std::max(std::clamp(1.0F, top - 1.6F, top + 1), world.snapshot().ground.lavaLevel()));
    const float spread = anyone ? glm::length(flat(high - low)) / 2 : 8;

    const float ease = focus_ ? 1 - std::exp(-1.2F * seconds) : 1;
    focus_ = glm::mix(focus_.value_or(middle), middle, ease);
    spread_ = glm::mix(spread_, spread, ease);
    bearing_ = kiln::wrapAngle(bearing_ + radiansPerSecond * seconds);
}

View Spectator::view(const kiln::Rect& viewport) const {
    const glm::vec3 focus = focus_.value_or(up);
    // High enough to see over the trees.
    const float distance = 12.5F + spread_ * 0.9F;
    kiln::Camera camera{.position = focus + raised(headingOf(bearing_) * distance, 4 + distance * 0.2F),
                        .fieldOfView = fieldOfViewFor(viewport) * 0.8F,
                        .viewport = viewport};
    camera.lookAt(focus + up * 1.6F);
    return {camera};
}

View Spectator::closeUp(const Stance& stance, const kiln::Rect& viewport) const {
    kiln::Camera camera{.position = stance.position + raised(headingOf(bearing_) * 6.0F, 2.2F),
                        .fieldOfView = fieldOfViewFor(viewport) * 0.7F,
                        .viewport = viewport};
    camera.lookAt(stance.position + up * 1.4F);
    return {camera};
}

} // namespace lava
