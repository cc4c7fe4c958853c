#pragma once

#include "engine/input/bindings.h"
#include "engine/input/input.h"

#include <functional>

namespace kiln {

/// A prompt on the screen that can be tapped in place of an action's button. In pixels.
struct Hotspot {
    Rect rect;
    int action = 0;
};

/// A stick that appears under the left thumb, buttons under the right, and a drag to look. Sizes are in
/// pixels.
class TouchControls {
public:
    struct Stick {
        glm::vec2 center{};
        /// At most 1 long, with y down.
        glm::vec2 tilt{};
    };

    /// Whether an action's button is there at the moment.
    using Offers = std::function<bool(int action)>;

    /// Once a frame. While `active` is false, fingers are left to the menus.
    void update(std::span<const Touch> touches, std::span<const Action> actions, glm::vec2 screen,
                bool active, const Offers& offers, std::span<const Hotspot> hotspots = {});

    bool held(int action) const { return std::ranges::count(fingers_, action, &Finger::action) > 0; }
    bool pressed(int action) const { return pressed_[action]; }
    bool pausePressed() const { return pausePressed_; }
    const std::optional<Stick>& stick() const { return stick_; }
    /// Of the fingers on the right in this frame, in shorter sides of the screen.
    glm::vec2 drag() const { return drag_; }

    float stickRadius() const { return 11 * unit(); }
    Rect buttonAt(glm::vec2 place) const {
        return Rect::around(screen_ - place * unit(), glm::vec2(19 * unit()));
    }
    Rect pauseButton() const {
        return Rect::around({screen_.x - 8 * unit(), 25 * unit()}, glm::vec2(12 * unit()));
    }

private:
    static constexpr std::size_t mostActions = 64;

    /// One that does not steer looks.
    struct Finger {
        std::int64_t id = 0;
        bool steers = false;
        std::optional<int> action;
    };

    float unit() const { return std::min(screen_.x, screen_.y) / 100; }
    void begin(const Touch& touch, std::span<const Action> actions, const Offers& offers,
               std::span<const Hotspot> hotspots);

    glm::vec2 screen_{1};
    std::vector<Finger> fingers_;
    std::optional<Stick> stick_;
    std::bitset<mostActions> pressed_;
    bool pausePressed_ = false;
    glm::vec2 drag_{};
};

} // namespace kiln
