#include "engine/input/touch_controls.h"

namespace kiln {

void TouchControls::update(std::span<const Touch> touches, std::span<const Action> actions, glm::vec2 screen,
                           bool active, const Offers& offers, std::span<const Hotspot> hotspots) {
    screen_ = screen;
    pressed_.reset();
    pausePressed_ = false;
    drag_ = {};
    for (const Touch& touch : active ? touches : std::span<const Touch>()) {
        if (touch.began) {
            begin(touch, actions, offers, hotspots);
        }
        const auto finger = std::ranges::find(fingers_, touch.id, &Finger::id);
        if (finger == fingers_.end()) {
            continue;
        }
        if (!finger->steers) {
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
    if (std::ranges::none_of(fingers_, &Finger::steers)) {
        stick_.reset();
    }
}

void TouchControls::begin(const Touch& touch, std::span<const Action> actions, const Offers& offers,
                          std::span<const Hotspot> hotspots) {
    if (pauseButton().contains(touch.start)) {
        pausePressed_ = true;
        return;
    }
    Finger finger{touch.id};
    // The nearest button, even from a little outside it.
    float nearest = 13 * unit();
    for (int action = 0; action < std::ssize(actions); ++action) {
        if (const std::optional<glm::vec2> place = actions[action].touch; place && offers(action)) {
            const float distance = glm::distance(buttonAt(*place).center(), touch.start);
            finger.action = distance < nearest ? action : finger.action;
            nearest = std::min(nearest, distance);
        }
    }
    // A thumb that meant to steer still does, though it has come down on a prompt.
    finger.steers = !finger.action && touch.start.x < screen_.x * 0.42F && !stick_;
    for (const Hotspot& hotspot : hotspots) {
        finger.action = !finger.action && hotspot.rect.contains(touch.start) ? hotspot.action : finger.action;
    }
    fingers_.push_back(finger);
    if (finger.steers) {
        stick_ = {touch.start};
    }
    if (finger.action) {
        pressed_[*finger.action] = true;
    }
}

} // namespace kiln
