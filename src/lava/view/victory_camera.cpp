#include "lava/view/victory_camera.h"

#include "lava/view/split_screen.h"

namespace lava {

void VictoryCamera::advance(const WorldView& world, float seconds) {
    const State& state = world.snapshot().state;
    int star = noSeat;
    for (int seat = 0; seat < state.seats; ++seat) {
        if (state.occupied(seat) && world.stance(seat).cue.act == Cue::Act::Celebrate &&
            (star == noSeat || seat == state.winner)) {
            star = seat;
        }
    }
    if (star == noSeat) {
        return shot_.reset();
    }
    const Stance& stance = world.stance(star);
    const Shot last = shot_.value_or(Shot{stance.position});
    shot_ = {glm::mix(stance.position, last.feet, std::exp(-9 * seconds)), stance.cue.yaw, stance.size,
             last.seconds + seconds};
}

std::optional<View> VictoryCamera::view(const kiln::Rect& screen) const {
    constexpr float lens = kiln::radians(52);
    if (!shot_) {
        return std::nullopt;
    }
    const float coming = std::exp(-3 * shot_->seconds);
    const float bearing = shot_->yaw + 0.15F * std::sin(shot_->seconds * 0.7F - 1);
    kiln::Camera camera{.position =
                            shot_->feet +
                            raised(headingOf(bearing) * (8.2F + 1.2F * coming), 1.7F + coming) * shot_->size,
                        .fieldOfView = fieldOfViewForSafeArea(screen, lens),
                        .viewport = screen};
    camera.lookAt(shot_->feet + up * (1.1F * shot_->size));
    return View{camera};
}

} // namespace lava
