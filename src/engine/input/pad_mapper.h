#pragma once

#include "engine/input/pad_layout.h"
#include "engine/input/pad_rest.h"

#include <bitset>
#include <functional>
#include <vector>

namespace kiln {

/// The same for every pad of one model in one browser, and free of the device's own text.
std::string modelOf(const RawPad& pad);

/// Turns whatever the platform reports into pads in the standard layout, each once, and still when let go.
class PadMapper {
public:
    /// Gives the layout that the player has chosen for a model, if any.
    using Choices = std::function<std::optional<PadLayout>(const std::string& model)>;

    /// In percent of a stick's travel. The range is the least, the most and a menu's step.
    static constexpr int defaultDeadZone = 25;
    static constexpr glm::ivec3 deadZoneRange{5, 50, 5};

    explicit PadMapper(Choices choices) : choices_(std::move(choices)) {}

    /// Once a frame. Valid until the next call.
    std::span<const PadState> map(std::span<const PadState> polled, float seconds = 1.0F / 60);
    /// After a choice has changed.
    void chooseAgain();
    void setDeadZone(int percent) { deadZone_ = static_cast<float>(percent) / 100; }

    /// The id of a pad that fits no layout and whose first press came in this frame. A button that was
    /// down from the start counts when it is let go.
    std::optional<int> stranger() const { return stranger_; }
    /// What the pad with this id was taken for, as a place in padLayoutNames.
    int detectedLayout(int id) const;

private:
    using Buttons = std::bitset<padButtonCount>;

    /// A slow display counts in frames, and a fast one in seconds.
    struct Age {
        int frames = 0;
        float seconds = 0;

        void advance(float elapsed) { *this = {frames + 1, seconds + elapsed}; }
        bool past(Age limit) const { return frames > limit.frames && seconds > limit.seconds; }
    };

    struct Device {
        int id = 0;
        std::string model;
        int detected = 0;
        /// Nothing while the platform's own reading is used.
        std::optional<PadLayout> layout;
        /// The layout is recognised, or the player's choice.
        bool known = false;
        bool mustChoose = true;
        /// Where each axis was first seen, or where a hat is centred. One counts only once it has moved.
        std::array<float, RawPad::maxAxes> firstAxes{};
        std::bitset<RawPad::maxAxes> moved;
        PadRest rest;
        PadState state;

        Buttons down;
        /// The buttons of its latest press, and how long ago that began.
        Buttons pressed;
        Age sincePress;
        bool everPressed = false;
        /// The pad that it merely repeats, and for how long it has not.
        std::optional<int> twin;
        Age apart;

        float read(const RawPad& raw, PadSource source) const;
        bool noteAxes(const RawPad& raw);
        PadState translate(const PadState& polled) const;
        void notePress(float seconds);
        bool repeats(const Device& other) const;
    };

    Device& deviceFor(const PadState& polled);
    void choose(Device& device, const RawPad& raw) const;
    void update(Device& device, const PadState& polled, float seconds);
    void findTwin(Device& device);
    void followTwin(Device& device, float seconds) const;

    Choices choices_;
    float deadZone_ = defaultDeadZone / 100.0F;
    std::optional<int> stranger_;
    std::vector<Device> devices_;
    std::vector<PadState> states_;
};

} // namespace kiln
