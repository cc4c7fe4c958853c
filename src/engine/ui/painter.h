#pragma once

#include "engine/core/frame_arena.h"
#include "engine/ui/area.h"
#include "engine/ui/canvas.h"
#include "engine/ui/menu.h"
#include "engine/ui/texts.h"

namespace kiln {

/// How a game's labels and buttons look. Lengths are shares of a button's height.
struct PaintStyle {
    struct Colors {
        glm::vec4 face{};
        /// Of the edge under the face.
        glm::vec4 lip{};
        glm::vec4 text{};
    };

    /// Round text and round buttons.
    glm::vec4 outline{};
    Colors resting;
    Colors focused;
    float cornerRadius = 0;
    float outlineWidth = 0;
    float outlineRadius = 0;
    float lipHeight = 0;
    /// How much of the lip hangs below the button's rectangle.
    float overhang = 0;
    float textHeight = 0;
    /// As a share of the button's width.
    float textWidth = 0;
};

/// A game's words, labels and buttons. Each game's theme adds its own pictures. Sizes are in pixels.
class Painter {
public:
    Painter(Canvas& canvas, const Texts& texts, FrameArena& scratch, const PaintStyle& style)
        : canvas_(canvas), texts_(texts), scratch_(scratch), style_(style) {}

    Canvas& canvas() const { return canvas_; }
    Area safeArea() const { return Area::safeArea(canvas_.screen()); }

    std::string_view say(std::string_view key) const { return texts_.get(key); }
    /// Good until the end of the frame.
    std::pmr::string say(std::string_view key, std::initializer_list<std::string_view> arguments) const {
        return texts_.format(scratch_.memory(), key, arguments);
    }

    /// Outlined, so it reads over anything.
    void label(glm::vec2 anchor, std::string_view text, TextStyle style) const;
    /// It also tells the menu where the item is.
    void button(Menu& menu, int item, const Rect& rect, std::string_view text) const;
    /// Darkens the game under a menu.
    void dim(float opacity) const { canvas_.box(canvas_.screen(), {faded(style_.outline, opacity)}); }

protected:
    Canvas& canvas_;
    const Texts& texts_;
    FrameArena& scratch_;

private:
    PaintStyle style_;
};

} // namespace kiln
