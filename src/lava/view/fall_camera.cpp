#include "lava/view/fall_camera.h"

#include "lava/view/split_screen.h"

namespace lava {

void FallCamera::advance(const WorldView& world, float seconds) {
    constexpr float secondsOut = 0.35F;
    constexpr float secondsBack = 0.15F;
    const Stance& stance = world.stance(seat_);
    const bool sinking = stance.cue.act == Cue::Act::Sink;
    // A golem that comes back is somewhere else, so that is a cut.
    if (std::exchange(sunk_, sinking) && !sinking) {
        pulled_ = 0;
    }
    const glm::vec3 chest =
        raised(flat(stance.position),
               std::max(stance.position.y + 1.4F, world.snapshot().ground.lavaLevel() + 1.3F));
    focus_ = pulled_ == 0 ? chest : glm::mix(chest, focus_, std::exp(-22 * seconds));
    pulled_ = kiln::saturate(pulled_ + seconds / (stance.cue.isFalling() ? secondsOut : -secondsBack));
    if (pulled_ > 0) {
        const glm::vec3 wanted = focus_ + raised(headingOf(stance.cue.yaw) * 6.2F, 1.3F) * stance.size;
        const auto wall = world.snapshot().castRay(focus_, wanted);
        viewpoint_ = wall ? glm::mix(focus_, wanted, std::max(0.35F, wall->fraction - 0.08F)) : wanted;
    }
}

View FallCamera::view(const View& eyes) const {
    // In metres: nearer than this, the camera would be inside the golem's head.
    constexpr float clearOfHead = 1.3F;
    if (pulled_ == 0) {
        return eyes;
    }
    kiln::Camera outside{.position = viewpoint_};
    outside.lookAt(focus_);
    const float eased = glm::smoothstep(0.0F, 1.0F, pulled_);
    View view = eyes;
    view.camera.position = glm::mix(eyes.camera.position, viewpoint_, eased);
    view.camera.rotation = glm::slerp(eyes.camera.rotation, outside.rotation, eased);
    view.camera.fieldOfView =
        glm::mix(eyes.camera.fieldOfView, fieldOfViewFor(eyes.camera.viewport) * 0.85F, eased);
    view.seat = glm::distance(view.camera.position, eyes.camera.position) > clearOfHead ? noSeat : eyes.seat;
    // Its hands would be left behind in mid-air.
    view.hands = false;
    return view;
}

} // namespace lava
