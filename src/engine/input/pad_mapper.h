#pragma once

#include "engine/input/pad_layout.h"

#include <bitset>
#include <functional>
#include <vector>

namespace kiln {

/// The same for every pad of one model in one browser, and free of the device's own text.
std::string modelOf(const RawPad& pad);

/// Turns whatever the platform reports into pads in the standard layout, each once.
class PadMapper {
public:
    /// Gives the layout that the player has chosen for a model, if any.
    using Choices = std::function<std::optional<PadLayout>(const std::string& model)>;

    /// In percent of a stick's travel. The range is the least, the most and a menu's step.
    static constexpr int defaultDeadZone = 25;
    static constexpr glm::ivec3 deadZoneRange{5, 50, 5};

    explicit PadMapper(Choices choices) : choices_(std::move(choices)) {}

    /// Once a frame. Valid until the next call.
    std::span<const PadState> map(std::span<const PadState> polled);
    /// After a choice has changed.
    void chooseAgain();
    void setDeadZone(int percent) { deadZone_ = static_cast<float>(percent) / 100; }

    /// The id of a pad that fits no layout and whose first press came in this frame.
    std::optional<int> stranger() const { return stranger_; }
    /// What the pad with this id was taken for, as a place in padLayoutNames.
    int detectedLayout(int id) const;

private:
    struct Device {
        int id = 0;
        std::string model;
        int detected = 0;
        /// Nothing while the platform's own reading is used.
        std::optional<PadLayout> layout;
        /// An axis counts only once it has moved, since it may start at any value.
        std::array<float, RawPad::maxAxes> firstAxes{};
        std::bitset<RawPad::maxAxes> moved;
        bool touched = false;
        /// The pad that it merely repeats, and for how many frames it has not.
        std::optional<int> twin;
        int framesApart = 0;

        float read(const RawPad& raw, PadSource source) const;
        PadState translate(const PadState& polled);
    };

    Device& deviceFor(const PadState& polled);
    void choose(Device& device) const;
    bool repeatsAnother(Device& device, const PadState& state) const;

    Choices choices_;
    float deadZone_ = defaultDeadZone / 100.0F;
    std::optional<int> stranger_;
    std::vector<Device> devices_;
    std::vector<PadState> states_;
};

} // namespace kiln
