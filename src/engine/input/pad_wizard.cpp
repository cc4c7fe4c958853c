#include "engine/input/pad_wizard.h"

namespace kiln {

std::optional<PadSource::Kind> PadWizard::Travel::follow(float value) {
    using enum PadSource::Kind;
    if (isCentredHat(value)) {
        constexpr std::array ways = {HatUp, HatRight, HatDown, HatLeft};
        const std::optional<int> direction = first ? hatDirection(*first) : std::nullopt;
        *this = {value};
        return direction ? std::optional(ways[*direction / 2]) : std::nullopt;
    }
    const float distance = std::abs(value - start);
    if (!first && (distance > 0.6F || ((start == 0 || isCentredHat(start)) && hatDirection(value)))) {
        first = value;
    }
    farthest = distance > std::abs(farthest) ? value - start : farthest;
    highest = std::max(highest, value);
    // A trigger may read 0 until it is first touched, and so come to rest somewhere new.
    if (value < -0.9F && highest > 0.5F && (start < -0.9F || start == 0)) {
        return Trigger;
    }
    if (std::abs(farthest) < 0.6F || distance > 0.2F) {
        return std::nullopt;
    }
    if (std::abs(start) < 0.4F) {
        return farthest > 0 ? Plus : Minus;
    }
    return start > 0.9F ? std::optional(InvertedTrigger) : std::nullopt;
}

std::optional<PadSource> PadWizard::findReleased(const RawPad& pad) {
    const RawPad before = std::exchange(last_, pad).value_or(pad);
    std::optional<PadSource> found;
    for (int axis = 0; axis < pad.axisCount; ++axis) {
        if (const auto kind = travels_[axis].follow(pad.axes[axis])) {
            found = {*kind, axis};
            travels_[axis] = {pad.axes[axis]};
        }
    }
    // A trigger that is a button as well is taken as that.
    for (int button = 0; button < pad.buttonCount; ++button) {
        const bool down = pad.buttons[button] > 0.5F;
        if (std::exchange(pressed_[button], down && (pressed_[button] || before.buttons[button] <= 0.5F)) &&
            !down) {
            found = {PadSource::Kind::Button, button};
        }
    }
    return found;
}

void PadWizard::update(const RawPad& pad, float seconds) {
    if (finished()) {
        return;
    }
    if (!last_) {
        pressed_ = {};
        std::ranges::transform(pad.axes, travels_.begin(), [](float value) { return Travel{value}; });
    }
    const std::optional<PadSource> found = findReleased(pad);
    const bool fresh = found && std::ranges::count(layout_.sources, *found) == 0;
    secondsLeft_ -= seconds;
    if (fresh || secondsLeft_ <= 0) {
        layout_.sources[control_++] = fresh ? *found : PadSource{};
        secondsLeft_ = secondsPerControl;
        last_.reset();
    }
}

} // namespace kiln
