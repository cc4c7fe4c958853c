#include "engine/input/touch_controls.h"

namespace kiln {

void TouchControls::update(std::span<const Touch> touches, std::span<const Action> actions, glm::vec2 screen,
                           bool active, const Offers& offers) {
    screen_ = screen;
    pressed_.reset();
    pausePressed_ = false;
    drag_ = {};
    for (const Touch& touch : active ? touches : std::span<const Touch>()) {
        if (touch.began) {
            begin(touch, actions, offers);
        }
        const auto finger = std::ranges::find(fingers_, touch.id, &Finger::id);
        if (finger == fingers_.end()) {
            continue;
        }
        if (finger->role != steers) {
            drag_ += touch.motion / (100 * unit());
        } else if (stick_) {
            // It follows a thumb that strays, so that turning round never takes a long way back.
            stick_->tilt = limitLength((touch.position - stick_->center) / stickRadius(), 1.0F);
            stick_->center = touch.position - stick_->tilt * stickRadius();
        }
    }
    std::erase_if(fingers_, [&](const Finger& finger) {
        const auto touch = std::ranges::find(touches, finger.id, &Touch::id);
        return !active || touch == touches.end() || touch->ended;
    });
    if (!held(steers)) {
        stick_.reset();
    }
}

void TouchControls::begin(const Touch& touch, std::span<const Action> actions, const Offers& offers) {
    if (pauseButton().contains(touch.start)) {
        pausePressed_ = true;
        return;
    }
    // The nearest button, even from a little outside it.
    int role = touch.start.x < screen_.x * 0.42F && !stick_ ? steers : looks;
    float nearest = 13 * unit();
    for (int action = 0; action < std::ssize(actions); ++action) {
        if (const std::optional<glm::vec2> place = actions[action].touch; place && offers(action)) {
            const float distance = glm::distance(buttonAt(*place).center(), touch.start);
            role = distance < nearest ? action : role;
            nearest = std::min(nearest, distance);
        }
    }
    fingers_.push_back({touch.id, role});
    if (role == steers) {
        stick_ = {touch.start};
    } else if (role != looks) {
        pressed_[role] = true;
    }
}

} // namespace kiln
