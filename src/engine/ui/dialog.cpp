#include "engine/ui/dialog.h"

namespace kiln {

MenuInput Dialog::admit(MenuInput input) const {
    // There are only two answers, so any direction leads to the other.
    input.step = {input.repeated ? 0 : input.step.x + input.step.y, 0};
    input.back = input.back || input.pause;
    if (input.device != question_.asker.value_or(input.device)) {
        input.step = {};
        input.confirm = false;
    }
    return input;
}

void Dialog::draw(Canvas& canvas, const Skin& skin) {
    const Rect screen = canvas.screen();
    const float unit = std::min(screen.size.y / 100, screen.size.x / 118);
    const Rect panel = Rect::around(screen.center(), glm::vec2(112, 48) * unit);
    canvas.box(screen.grown(1), {faded(skin.backdrop, 0.7F)});
    canvas.box(panel, {skin.backdrop, 3 * unit});
    canvas.box(panel, {skin.focus, 3 * unit, 0.5F * unit});
    const float width = 100 * unit;
    const float height = 6.2F * unit;
    const bool oneLine = canvas.textWidth(question_.text, height) <= width;
    canvas.paragraph(panel.at(0.5F, oneLine ? 0.32F : 0.23F), question_.text,
                     {.height = height, .color = skin.text, .maxWidth = width, .maxHeight = 20 * unit});
    for (const Item item : {No, Yes}) {
        const Rect button =
            Rect::around(panel.at(item == No ? 0.265F : 0.735F, 0.76F), glm::vec2(48, 12) * unit);
        const bool focused = menu_.focus() == item;
        menu_.placeButton(item, button);
        canvas.box(button, {focused ? skin.focus : skin.row, 3 * unit});
        canvas.text(
            button.center(), item == No ? question_.no : question_.yes,
            {.height = 5.6F * unit, .color = focused ? skin.backdrop : skin.text, .maxWidth = 44 * unit});
    }
}

} // namespace kiln
