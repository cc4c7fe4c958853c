#include "engine/input/pad_rest.h"

#include "engine/input/input.h"

namespace kiln {
namespace {

// A stick rests no farther out than this, however worn.
constexpr float mostWear = 0.37F;
constexpr float wearMargin = 0.04F;
// No thumb holds a slight tilt this still for this long.
constexpr float wearTolerance = 0.01F;
constexpr float secondsToLearnWear = 1.5F;

constexpr float jitter = 0.05F;
constexpr float secondsToSpring = 0.25F;

// How long an axis that has never sprung back may stay pushed before that counts as its rest. A device that
// fits no layout gets less than a menu waits before it repeats.
constexpr float patienceWithStrangers = 0.35F;
constexpr float patienceWithPads = 1.5F;
// Nobody plays for this long without moving anything: the pad is lying on its face.
constexpr float secondsToAbandon = 10;

bool isDown(float button) {
    return button > 0.5F;
}

} // namespace

void PadRest::Stillness::follow(float now, float tolerance, float elapsed) {
    *this = std::abs(now - value) > tolerance ? Stillness{now} : Stillness{value, seconds + elapsed};
}

float PadRest::Axis::clean(float value, float patience, bool abandoned, float seconds) {
    still.follow(value, jitter, seconds);
    if (std::abs(value) <= mostWear) {
        springs = springs || ((low || high) && still.seconds > secondsToSpring);
        centred = true;
        parkedAt.reset();
        return value;
    }
    (value < 0 ? low : high) = true;
    if (abandoned || (!springs && still.seconds > patience)) {
        parkedAt = value;
    }
    return parkedAt && std::abs(value - *parkedAt) <= 2 * jitter ? 0 : value;
}

void PadRest::Stick::learnSlack(glm::vec2 tilt, float seconds) {
    lying[0].follow(tilt.x, wearTolerance, seconds);
    lying[1].follow(tilt.y, wearTolerance, seconds);
    const bool released = !slack || std::min(lying[0].seconds, lying[1].seconds) > secondsToLearnWear;
    const float length = glm::length(tilt);
    slack = released && length <= mostWear ? length + wearMargin : slack.value_or(0);
}

void PadRest::watch(const RawPad& raw, float seconds) {
    const RawPad& last = last_ ? *last_ : last_.emplace(raw);
    const bool clicked = !std::ranges::equal(raw.buttons, last.buttons, {}, isDown, isDown);
    const bool moved = !std::ranges::equal(
        raw.axes, last.axes, [](float now, float then) { return std::abs(now - then) <= jitter; });
    handled_ = handled_ || clicked;
    secondsIdle_ += seconds;
    if (clicked || moved) {
        last_ = raw;
        secondsIdle_ = 0;
    }
}

// One that was down from the start, on a device where nothing has happened since, is a switch or a pedal.
void PadRest::releaseStuckButtons(PadState& state) {
    const bool idle = !handled_ && secondsIdle_ > patienceWithPads;
    for (int button = 0; button < static_cast<int>(PadButton::Up); ++button) {
        stuck_[button] = state.buttons[button] > 0 && (stuck_[button] || idle);
        if (stuck_[button]) {
            state.buttons[button] = 0;
        }
    }
}

void PadRest::clean(PadState& state, bool known, float deadZone, float seconds) {
    watch(state.raw, seconds);
    releaseStuckButtons(state);
    const float patience = !known ? patienceWithStrangers : handled_ ? INFINITY : patienceWithPads;
    const auto withoutParked = [&](Stick& stick, glm::vec2 tilt) {
        const bool abandoned = secondsIdle_ > secondsToAbandon;
        // A pad's stick that has gone from the middle to one side is somebody running.
        const Axis& across = stick.axes[0];
        const bool running = known && across.centred && across.low != across.high;
        tilt.x = stick.axes[0].clean(tilt.x, running ? INFINITY : patience, abandoned, seconds);
        tilt.y = stick.axes[1].clean(tilt.y, patience, abandoned, seconds);
        return tilt;
    };
    const auto centred = [&](Stick& stick, glm::vec2 tilt) {
        tilt = withoutParked(stick, tilt);
        stick.learnSlack(tilt, seconds);
        return removeDeadZone(tilt, std::max(deadZone, stick.slack.value_or(0)));
    };
    state.leftStick = centred(sticks_[0], state.leftStick);
    state.rightStick = centred(sticks_[1], state.rightStick);

    // Up, down, left and right. A raw d-pad may be two axes, and so turn out to be pedals.
    const std::span ways = std::span(state.buttons).last<4>();
    const glm::vec2 kept = withoutParked(sticks_[2], {ways[3] - ways[2], ways[1] - ways[0]});
    std::ranges::copy(std::array{saturate(-kept.y), saturate(kept.y), saturate(-kept.x), saturate(kept.x)},
                      ways.begin());
}

} // namespace kiln
