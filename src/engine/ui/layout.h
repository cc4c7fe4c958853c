#pragma once

#include "engine/input/touch_controls.h"

namespace kiln {

/// In a line of text, what is between these two is drawn on a key cap.
inline constexpr char keyCapStart = '\x02';
inline constexpr char keyCapEnd = '\x03';

/// Where things are on the screen in this frame, for finding room for more and for finding what overlaps.
/// A Canvas fills it as it draws.
class Layout {
public:
    /// While one lives, nothing is recorded: what is drawn is part of something that has been.
    class Unrecorded {
    public:
        explicit Unrecorded(Layout& layout) : layout_(layout) { layout_.unrecorded_ += 1; }
        Unrecorded(const Unrecorded&) = delete;
        Unrecorded& operator=(const Unrecorded&) = delete;
        ~Unrecorded() { layout_.unrecorded_ -= 1; }

    private:
        Layout& layout_;
    };

    /// While one lives, what is drawn scrolls with the world or slides away. It is not recorded either, and
    /// its text may leave the screen.
    class Scrolling {
    public:
        explicit Scrolling(Layout& layout) : layout_(layout), unrecorded_(layout) { layout_.scrolling_ += 1; }
        Scrolling(const Scrolling&) = delete;
        Scrolling& operator=(const Scrolling&) = delete;
        ~Scrolling() { layout_.scrolling_ -= 1; }

    private:
        Layout& layout_;
        Unrecorded unrecorded_;
    };

    Layout();

    bool scrolling() const { return scrolling_ > 0; }

    void clear();
    /// For text, or anything else that nothing may overlap. `name` is what findOverlap calls it.
    void reserve(const Rect& rect, std::string_view name, bool isText = false);
    /// For a panel or a picture, which is covered only when there is no other room. Text on a panel is meant
    /// to stay on it.
    void occupy(const Rect& rect, bool isPanel = false);
    /// A tap here does what the action's touch button does, until the next frame is drawn.
    void addHotspot(const Hotspot& hotspot);
    std::span<const Hotspot> hotspots() const { return hotspots_; }

    /// Finds room for one of these sizes, as near to `home` as it can. `home` is in shares
    /// of the screen. What has the same `name` in the next frame stays put until something needs its place.
    Rect place(std::string_view name, std::span<const glm::vec2> sizes, glm::vec2 home, const Rect& screen);

    /// The names of two reserved things that overlap, or of one that runs off its panel, or nothing.
    std::string findOverlap() const;
    /// The names of all that is reserved, with bars between them.
    std::string describe() const;

private:
    struct Box {
        Rect rect;
        bool reserved = false;
        std::string_view name;
        bool isText = false;
        bool isPanel = false;
    };
    struct Spot {
        /// Which of the sizes, and where it is in the room that the screen leaves it, from 0 to 1.
        std::size_t size = 0;
        glm::vec2 share{};
    };
    struct Tenant {
        std::string name;
        Spot spot;
        int framesToStay = 0;
    };

    void add(const Box& box);
    /// The area that `rect` would hide, of what is reserved or of the rest.
    float hiddenBy(const Rect& rect, bool reserved) const;

    // Their capacities are their limits, so that no frame allocates.
    std::vector<Box> boxes_;
    std::string names_;
    std::vector<Hotspot> hotspots_;
    std::vector<Tenant> tenants_;
    int unrecorded_ = 0;
    int scrolling_ = 0;
};

} // namespace kiln
