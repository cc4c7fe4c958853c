#include "engine/input/pad_mapper.h"

#include "engine/core/hash.h"
#include "engine/core/text.h"

namespace kiln {
namespace {

// A game puts what matters on the triggers, and its spares on the shoulders.
void useShouldersAsTriggers(PadState& state) {
    const auto button = [&state](PadButton which) -> float& {
        return state.buttons[static_cast<int>(which)];
    };
    for (const auto& [shoulder, trigger] : {std::pair(PadButton::LeftShoulder, PadButton::LeftTrigger),
                                            std::pair(PadButton::RightShoulder, PadButton::RightTrigger)}) {
        button(trigger) = std::max(button(trigger), std::exchange(button(shoulder), 0.0F));
    }
}

} // namespace

std::string modelOf(const RawPad& pad) {
    return formatHash(
        Hasher().add(pad.name, pad.vendor, pad.product, pad.buttonCount, pad.axisCount).value());
}

float PadMapper::Device::read(const RawPad& raw, PadSource source) const {
    using enum PadSource::Kind;
    if (source.kind == Button) {
        return raw.buttons[source.index];
    }
    if (source.kind == None || !moved[source.index]) {
        return 0;
    }
    const float axis = raw.axes[source.index];
    const auto points = [axis](int way) {
        const std::optional<int> direction = hatDirection(axis);
        return direction && (*direction - way + 9) % 8 <= 2 ? 1.0F : 0.0F;
    };
    switch (source.kind) {
    case Plus:
    case Minus:
        return saturate(source.kind == Plus ? axis : -axis);
    case Trigger:
    case InvertedTrigger:
        return saturate((1 + (source.kind == Trigger ? axis : -axis)) / 2);
    default:
        return points(source.kind == HatUp      ? 0
                      : source.kind == HatRight ? 2
                      : source.kind == HatDown  ? 4
                                                : 6);
    }
}

// True when an axis has just shown itself to be a hat.
bool PadMapper::Device::noteAxes(const RawPad& raw) {
    bool foundHat = false;
    for (int axis = 0; axis < RawPad::maxAxes; ++axis) {
        moved[axis] = moved[axis] || std::abs(raw.axes[axis] - firstAxes[axis]) > 0.1F;
        if (isCentredHat(raw.axes[axis]) && !isCentredHat(firstAxes[axis])) {
            firstAxes[axis] = raw.axes[axis];
            foundHat = true;
        }
    }
    return foundHat;
}

PadState PadMapper::Device::translate(const PadState& polled) const {
    if (!layout) {
        return polled;
    }
    std::array<float, padControlCount> values{};
    std::ranges::transform(layout->sources, values.begin(),
                           [&](PadSource source) { return read(polled.raw, source); });
    const auto stickAt = [&values](int first) {
        return glm::vec2(values[first + 1] - values[first], values[first + 3] - values[first + 2]);
    };
    PadState translated{.id = id,
                        .leftStick = stickAt(leftStickControls),
                        .rightStick = stickAt(rightStickControls),
                        .hasRightStick = layout->sources[rightStickControls] != PadSource(),
                        .hasTriggers = (*layout)[PadButton::RightTrigger] != PadSource(),
                        .raw = polled.raw};
    std::copy_n(values.begin(), padButtonCount, translated.buttons.begin());
    return translated;
}

void PadMapper::Device::notePress(float seconds) {
    const Buttons before = down;
    for (int button = 0; button < padButtonCount; ++button) {
        down[button] = state.buttons[button] > 0.5F;
    }
    sincePress.advance(seconds);
    if ((down & ~before).any()) {
        pressed = down;
        sincePress = {};
    }
}

bool PadMapper::Device::repeats(const Device& other) const {
    if (!known) {
        return down.none() || other.down.any();
    }
    return other.down == down && glm::distance(other.state.leftStick, state.leftStick) < 0.5F;
}

std::span<const PadState> PadMapper::map(std::span<const PadState> polled, float seconds) {
    std::erase_if(devices_, [polled](const Device& device) {
        return std::ranges::count(polled, device.id, &PadState::id) == 0;
    });
    stranger_.reset();
    for (const PadState& pad : polled) {
        update(deviceFor(pad), pad, seconds);
    }
    for (Device& device : devices_) {
        findTwin(device);
    }
    states_.clear();
    for (Device& device : devices_) {
        followTwin(device, seconds);
        if (!device.twin) {
            states_.push_back(device.state);
        } else if (stranger_ == device.id) {
            stranger_.reset();
        }
    }
    return states_;
}

void PadMapper::update(Device& device, const PadState& polled, float seconds) {
    if (device.noteAxes(polled.raw) || device.mustChoose) {
        choose(device, polled.raw);
    }
    PadState& state = device.state = device.translate(polled);
    if (!state.hasTriggers) {
        useShouldersAsTriggers(state);
    }
    const bool handledBefore = device.rest.handled();
    device.rest.clean(state, device.known, deadZone_, seconds);
    device.notePress(seconds);
    // It may be a wheel, a throttle or even a mouse, so it does nothing until somebody presses its buttons.
    if (!device.known && !handledBefore) {
        state.buttons = {};
        state.leftStick = state.rightStick = {};
        if (device.rest.handled()) {
            stranger_ = device.id;
        }
    }
}

int PadMapper::detectedLayout(int id) const {
    const auto device = std::ranges::find(devices_, id, &Device::id);
    return device == devices_.end() ? 0 : device->detected;
}

void PadMapper::chooseAgain() {
    for (Device& device : devices_) {
        device.mustChoose = true;
    }
}

PadMapper::Device& PadMapper::deviceFor(const PadState& polled) {
    if (const auto known = std::ranges::find(devices_, polled.id, &Device::id); known != devices_.end()) {
        return *known;
    }
    return devices_.emplace_back(Device{.id = polled.id,
                                        .model = modelOf(polled.raw),
                                        .detected = detectPadLayout(polled.raw),
                                        .firstAxes = polled.raw.axes});
}

void PadMapper::choose(Device& device, const RawPad& raw) const {
    const std::string_view detected = padLayoutNames[device.detected];
    device.layout = choices_(device.model);
    device.known = device.layout || detected != "plain";
    device.mustChoose = false;
    // Where the platform's reading is in doubt and nothing better is known, it stands.
    if (!device.layout && detected != "standard" && (device.known || !raw.standard)) {
        RawPad atRest = raw;
        atRest.axes = device.firstAxes;
        device.layout = fitPadLayout(device.detected, atRest);
    }
}

// One whose very first press is what another model has only just pressed is that pad again, through a
// remapper. A pad that fits no layout is what remappers are for: of those two, the copy is kept.
void PadMapper::findTwin(Device& device) {
    constexpr Age mostLag{2, 0.04F};
    if (device.pressed.none() || std::exchange(device.everPressed, true)) {
        return;
    }
    const auto earlier = std::ranges::find_if(devices_, [&](const Device& other) {
        return other.everPressed && !other.twin && !other.sincePress.past(mostLag) &&
               (other.pressed == device.pressed || other.known != device.known) &&
               other.state.raw.name != device.state.raw.name;
    });
    if (earlier == devices_.end()) {
        return;
    }
    if (device.known && !earlier->known) {
        earlier->twin = device.id;
    } else {
        device.twin = earlier->id;
    }
}

// Two people who merely pressed at once soon go their own ways.
void PadMapper::followTwin(Device& device, float seconds) const {
    constexpr Age timeToPart{6, 0.1F};
    if (!device.twin) {
        return;
    }
    const auto other = std::ranges::find(devices_, *device.twin, &Device::id);
    device.apart.advance(seconds);
    if (other != devices_.end() && device.repeats(*other)) {
        device.apart = {};
    } else if (device.apart.past(timeToPart)) {
        device.twin.reset();
    }
}

} // namespace kiln
