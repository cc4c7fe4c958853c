#pragma once

#include "engine/input/pad_layout.h"

namespace kiln {

/// Learns a device's layout from a press and a release of each control in turn.
class PadWizard {
public:
    /// A control that the device lacks is skipped after this long.
    static constexpr float secondsPerControl = 5;

    /// Once a frame.
    void update(const RawPad& pad, float seconds);

    /// The one that it is waiting for.
    int control() const { return control_; }
    float secondsLeft() const { return secondsLeft_; }
    bool finished() const { return control_ == padControlCount; }
    const PadLayout& layout() const { return layout_; }

private:
    /// Since this control was asked for.
    struct Travel {
        float start = 0;
        /// The first value, and the farthest, that were well away from the start.
        std::optional<float> first;
        float farthest = 0;
        float highest = -1;

        /// What the axis must be, if it has just come back to rest.
        std::optional<PadSource::Kind> follow(float value);
    };

    std::optional<PadSource> findReleased(const RawPad& pad);

    PadLayout layout_;
    int control_ = 0;
    float secondsLeft_ = secondsPerControl;
    std::optional<RawPad> last_;
    std::array<bool, RawPad::maxButtons> pressed_{};
    std::array<Travel, RawPad::maxAxes> travels_;
};

} // namespace kiln
