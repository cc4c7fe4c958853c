#pragma once

#include "engine/platform/gamepads.h"

#include <bitset>
#include <optional>

namespace kiln {

/// Learns where one device's controls lie when nobody touches them, and reports that as rest. A pedal lies at
/// the end of its axis, a worn stick a little off centre, and a switch may be on.
class PadRest {
public:
    /// Once a frame, with a pad in the standard layout. `known` is false while that layout is only a guess.
    void clean(PadState& state, bool known, float deadZone, float seconds);

    /// A button has gone down or up, so somebody is there. A switch may be on from the start.
    bool handled() const { return handled_; }

private:
    /// How long a value has stayed where it is.
    struct Stillness {
        float value = 0;
        float seconds = 0;

        void follow(float now, float tolerance, float elapsed);
    };

    struct Axis {
        Stillness still;
        /// Where it has been.
        bool centred = false;
        bool low = false;
        bool high = false;
        /// It has come back to the middle and stayed there, as a stick does and a pedal does not.
        bool springs = false;
        std::optional<float> parkedAt;

        float clean(float value, float patience, bool abandoned, float seconds);
    };

    struct Stick {
        std::array<Axis, 2> axes;
        std::array<Stillness, 2> lying;
        /// The dead zone that it needs, worn as it is.
        std::optional<float> slack;

        void learnSlack(glm::vec2 tilt, float seconds);
    };

    void watch(const RawPad& raw, float seconds);
    void releaseStuckButtons(PadState& state);

    /// The left, the right and the d-pad.
    std::array<Stick, 3> sticks_;
    std::bitset<padButtonCount> stuck_;
    /// As of the last change of any control.
    std::optional<RawPad> last_;
    float secondsIdle_ = 0;
    bool handled_ = false;
};

} // namespace kiln
