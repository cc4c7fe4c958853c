#include "engine/input/pad_mapper.h"

#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "engine/input/input.h"

namespace kiln {
namespace {

// A remapper's copy of a pad may lag by a frame or two.
constexpr int framesToPart = 6;

std::bitset<padButtonCount> buttonsDown(const PadState& state) {
    std::bitset<padButtonCount> down;
    for (int button = 0; button < padButtonCount; ++button) {
        down[button] = state.buttons[button] > 0.5F;
    }
    return down;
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

PadState PadMapper::Device::translate(const PadState& polled) {
    for (int axis = 0; axis < RawPad::maxAxes; ++axis) {
        moved[axis] = moved[axis] || std::abs(polled.raw.axes[axis] - firstAxes[axis]) > 0.1F;
    }
    if (!layout) {
        return polled;
    }
    std::array<float, padControlCount> values{};
    std::ranges::transform(layout->sources, values.begin(),
                           [&](PadSource source) { return read(polled.raw, source); });
    const auto stickAt = [&values](int first) {
        return glm::vec2(values[first + 1] - values[first], values[first + 3] - values[first + 2]);
    };
    PadState state{.id = id,
                   .leftStick = stickAt(padButtonCount),
                   .rightStick = stickAt(padButtonCount + 4),
                   .raw = polled.raw};
    state.hasRightStick = layout->sources[padButtonCount + 4].kind != PadSource::Kind::None;
    std::copy_n(values.begin(), padButtonCount, state.buttons.begin());
    return state;
}

std::span<const PadState> PadMapper::map(std::span<const PadState> polled) {
    std::erase_if(devices_, [polled](const Device& device) {
        return std::ranges::count(polled, device.id, &PadState::id) == 0;
    });
    states_.clear();
    stranger_.reset();
    for (const PadState& pad : polled) {
        Device& device = deviceFor(pad);
        PadState state = device.translate(pad);
        state.leftStick = removeDeadZone(state.leftStick, deadZone_);
        state.rightStick = removeDeadZone(state.rightStick, deadZone_);
        const bool touched = device.touched;
        if (!repeatsAnother(device, state)) {
            states_.push_back(state);
            if (device.touched && !touched && padLayoutNames[device.detected] == "plain" &&
                !choices_(device.model)) {
                stranger_ = device.id;
            }
        }
    }
    return states_;
}

int PadMapper::detectedLayout(int id) const {
    const auto device = std::ranges::find(devices_, id, &Device::id);
    return device == devices_.end() ? 0 : device->detected;
}

void PadMapper::chooseAgain() {
    for (Device& device : devices_) {
        choose(device);
    }
}

PadMapper::Device& PadMapper::deviceFor(const PadState& polled) {
    if (const auto known = std::ranges::find(devices_, polled.id, &Device::id); known != devices_.end()) {
        return *known;
    }
    Device& device = devices_.emplace_back(Device{.id = polled.id,
                                                  .model = modelOf(polled.raw),
                                                  .detected = detectPadLayout(polled.raw),
                                                  .firstAxes = polled.raw.axes});
    choose(device);
    return device;
}

void PadMapper::choose(Device& device) const {
    device.layout = choices_(device.model);
    if (!device.layout && padLayoutNames[device.detected] != "standard") {
        device.layout = knownPadLayout(device.detected);
    }
}

// One whose very first press is the same as another model's, in the same frame, is that pad shown twice.
bool PadMapper::repeatsAnother(Device& device, const PadState& state) const {
    const auto down = buttonsDown(state);
    if (down.any() && !std::exchange(device.touched, true)) {
        const auto same = std::ranges::find_if(states_, [&](const PadState& other) {
            return buttonsDown(other) == down && other.raw.name != state.raw.name;
        });
        device.twin = same == states_.end() ? std::nullopt : std::optional(same->id);
    }
    if (!device.twin) {
        return false;
    }
    const auto original = std::ranges::find(states_, *device.twin, &PadState::id);
    const bool alike = original != states_.end() && buttonsDown(*original) == down;
    device.framesApart = alike ? 0 : device.framesApart + 1;
    if (device.framesApart > framesToPart) {
        device.twin.reset();
    }
    return device.twin.has_value();
}

} // namespace kiln
