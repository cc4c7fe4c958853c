#pragma once

#include "engine/input/input.h"
#include "lava/sim/directions.h"
#include "lava/view/render/view.h"

namespace lava {

/// A camera that the player turns about a point, for the editor and the replay viewer.
class OrbitCamera {
public:
    /// From far enough to see all within this radius.
    void frame(float radius);
    /// The right stick, Q and E turn it. The wheel, the triggers and a pinch zoom. The right button and two
    /// fingers slide it.
    void steer(const kiln::Input& input, float screenHeight, float seconds);
    /// As by a drag, in screen heights.
    void turn(glm::vec2 drag);
    /// From the screen's right and down to the map.
    glm::vec2 toMap(glm::vec2 direction) const { return turned(direction, yaw_); }
    float distance() const { return distance_; }

    /// The focus is shown this share of the screen's height to the left of its middle.
    View view(const kiln::Rect& viewport, float aside = 0) const;

    glm::vec3 focus{};

private:
    void zoom(float factor);
    void slide(glm::vec2 drag);

    float yaw_ = 0;
    float pitch_ = kiln::radians(52);
    float distance_ = 40;
};

} // namespace lava
