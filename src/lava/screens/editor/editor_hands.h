#pragma once

#include "lava/screens/context.h"
#include "lava/screens/editor/arena_handles.h"

namespace lava {

/// Picks things up and puts them down: by dragging with the mouse or a finger, or with a cursor that a pad or
/// the keys move.
class EditorHands {
public:
    explicit EditorHands(Context& context)
        : context_(context), bench_(context.workbench.value()), editor_(bench_.editor) {}

    /// The next click or tap puts one down.
    void offer(ThingKind kind) { offered_ = kind; }
    /// At the cursor, and it is carried from there.
    void place(ThingKind kind);
    void duplicate();

    /// `clicked` is a click or a tap that no control has taken.
    void followPointer(const kiln::Camera& camera, bool clicked);
    /// The cursor and the buttons. Returns false if it has chosen empty space.
    bool followDevice(const kiln::Camera& camera, const kiln::MenuInput& input, float seconds);
    /// Puts back what is offered, carried or selected. Returns false if there was nothing.
    bool cancel();
    void letGo();

    bool holding() const { return held_.has_value(); }
    std::optional<ThingKind> offered() const { return offered_; }
    /// The device whose cursor was used last; nothing after the pointer.
    std::optional<kiln::DeviceId> steerer() const { return steerer_; }
    void steerWith(kiln::DeviceId device) { steerer_ = device; }
    void drawCursor(const kiln::Camera& camera) const;

private:
    struct Hold {
        Grip grip;
        /// From the point that is held to the grip's own spot, and that point's height.
        glm::vec2 offset{};
        float height = 0;
        int revision = 0;
    };

    void hold(const Handle& handle);
    void moveCursor(glm::vec2 direction, float seconds);
    void followShortcuts(const kiln::Pad* pad);
    glm::vec3 cursorPoint() const;
    float reach() const;

    Context& context_;
    Workbench& bench_;
    Editor& editor_;
    std::optional<ThingKind> offered_;
    std::optional<Hold> held_;
    std::optional<kiln::DeviceId> steerer_;
    /// Where the pointer went down, and whether it has left there.
    std::optional<glm::vec2> pressedAt_;
    bool dragging_ = false;
};

} // namespace lava
