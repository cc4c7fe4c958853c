#include "engine/ui/painter.h"

namespace kiln {

void Painter::label(glm::vec2 anchor, std::string_view text, TextStyle style) const {
    style.outline = style_.outline;
    canvas_.text(anchor, text, style);
}

void Painter::button(Menu& menu, int item, const Rect& rect, std::string_view text) const {
    constexpr float focusedSwell = 0.04F;
    // Text rises by less than half of what the lip takes, since the face itself looks raised.
    constexpr float textRise = 0.4F;
    menu.placeButton(item, rect);
    const bool focused = menu.focus() == item;
    const PaintStyle::Colors& colors = focused ? style_.focused : style_.resting;
    const float height = rect.size.y;
    const float radius = height * style_.cornerRadius;
    const Rect body = rect.grown(focused ? height * focusedSwell : 0);
    const glm::vec2 overhang(0, height * style_.overhang);
    const glm::vec2 inset(0, height * (style_.lipHeight - style_.overhang));

    canvas_.box(Rect{body.corner, body.size + overhang}.grown(height * style_.outlineWidth),
                {.color = style_.outline, .cornerRadius = height * style_.outlineRadius});
    canvas_.box({body.corner + overhang, body.size}, {.color = colors.lip, .cornerRadius = radius});
    canvas_.box({body.corner, body.size - inset}, {.color = colors.face, .cornerRadius = radius});
    canvas_.text(rect.center() - inset * textRise, text,
                 {.height = height * style_.textHeight,
                  .color = colors.text,
                  .maxWidth = rect.size.x * style_.textWidth});
}

} // namespace kiln
