#include "lava/view/orbit_camera.h"

#include "lava/view/split_screen.h"

namespace lava {

constexpr float orbitFieldOfView = kiln::radians(48);

void OrbitCamera::frame(float radius) {
    focus = {};
    distance_ = std::max(radius, 18.0F) * 2.75F;
}

void OrbitCamera::steer(const kiln::Input& input, float screenHeight, float seconds) {
    using kiln::Key;
    using kiln::PadButton;
    const auto either = [](bool more, bool less) { return (more ? 1.0F : 0) - (less ? 1.0F : 0); };
    turn({either(input.held(Key::E), input.held(Key::Q)) * seconds * 0.6F, 0});
    zoom(std::exp(-0.12F * std::clamp(input.wheel(), -3.0F, 3.0F)));
    for (const kiln::Pad& pad : input.pads()) {
        turn(pad.rightStick() * seconds * -0.6F);
        zoom(std::exp(either(pad.held(PadButton::LeftTrigger), pad.held(PadButton::RightTrigger)) * seconds));
    }
    if (input.held(Key::MouseRight) || input.held(Key::MouseMiddle)) {
        slide(input.pointer().motion / screenHeight);
    }
    if (const std::span<const kiln::Touch> fingers = input.touches(); fingers.size() == 2) {
        const glm::vec2 apart = fingers[1].position - fingers[0].position;
        zoom((1 + glm::length(apart - fingers[1].motion + fingers[0].motion)) / (1 + glm::length(apart)));
        slide((fingers[0].motion + fingers[1].motion) / (2 * screenHeight));
    }
}

void OrbitCamera::turn(glm::vec2 drag) {
    constexpr float radiansPerScreen = 3.2F;
    yaw_ = kiln::wrapAngle(yaw_ - drag.x * radiansPerScreen);
    pitch_ = std::clamp(pitch_ + drag.y * radiansPerScreen, kiln::radians(8), kiln::radians(88));
}

void OrbitCamera::zoom(float factor) {
    distance_ = std::clamp(distance_ * factor, 6.0F, 130.0F);
}

void OrbitCamera::slide(glm::vec2 drag) {
    focus =
        raised(glm::clamp(flat(focus) - toMap(drag) * distance_ * orbitFieldOfView, -40.0F, 40.0F), focus.y);
}

View OrbitCamera::view(const kiln::Rect& viewport, float aside) const {
    // What is near looks larger, and so needs more of the picture.
    constexpr float nearShare = 0.04F;
    const glm::vec3 target = focus + raised(toMap({aside * orbitFieldOfView, nearShare}) * distance_, 0);
    kiln::Camera camera{.position = target - aimOf(yaw_, -pitch_) * distance_,
                        .fieldOfView = fieldOfViewForSafeArea(viewport, orbitFieldOfView),
                        .viewport = viewport};
    camera.lookAt(target);
    return {camera};
}

} // namespace lava
