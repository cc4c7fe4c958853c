#include "engine/ui/list_view.h"

#include "engine/ui/column.h"

namespace kiln {
namespace {

void drawArrowhead(Canvas& canvas, glm::vec2 tip, float size, float side, glm::vec4 color) {
    for (const float down : {-1.0F, 1.0F}) {
        canvas.line(tip, tip + glm::vec2(-side, down) * size, size * 0.7F, color);
    }
}

void drawRow(Canvas& canvas, const Skin& skin, const ListPage::Row& row, const Rect& rect, bool focused) {
    const glm::vec4 ink = focused ? skin.backdrop : skin.text;
    const float height = std::min(rect.size.y * 0.6F, rect.size.x * 0.045F);
    canvas.box(rect, {focused ? skin.focus : skin.row, rect.size.y * 0.25F});
    if (row.value.empty()) {
        return canvas.text(rect.center(), row.label,
                           {.height = height, .color = ink, .maxWidth = rect.size.x * 0.94F});
    }
    canvas.text(rect.at(0.03F, 0.5F), row.label, {height, ink, Align::Left, {}, rect.size.x * 0.47F});
    canvas.text(rect.at(0.75F, 0.5F), row.value,
                {.height = height, .color = ink, .maxWidth = rect.size.x * 0.37F});
    if (row.adjustable) {
        drawArrowhead(canvas, rect.at(0.53F, 0.5F), height * 0.28F, -1, ink);
        drawArrowhead(canvas, rect.at(0.97F, 0.5F), height * 0.28F, 1, ink);
    }
}

} // namespace

void drawListPage(Canvas& canvas, const Skin& skin, const ListPage& page, Menu& menu) {
    const Rect screen = canvas.screen();
    // Upright, it takes the whole width and so stays large enough for a finger.
    const float unit = std::min(screen.size.y / 100, screen.size.x / 90);
    const float width = std::min(130 * unit, screen.size.x * 0.94F);
    const auto at = [&](float down) { return screen.center() + glm::vec2(0, (down - 50) * unit); };
    canvas.box(screen.grown(1), {skin.backdrop});
    canvas.text(at(7.5F), page.heading, {.height = 7.5F * unit, .color = skin.focus, .maxWidth = width});

    const float pitch = std::min(11.0F, 74 / std::max(1.0F, static_cast<float>(page.rows.size())));
    Column column(at(14.5F), 1, unit);
    for (int index = 0; index < std::ssize(page.rows); ++index) {
        const Rect rect = column.next({width / unit, pitch - 1});
        page.rows[index].adjustable ? menu.placeSetting(index, rect, rect.at(0.64F, 0).x)
                                    : menu.placeButton(index, rect);
        drawRow(canvas, skin, page.rows[index], rect, index == menu.focus());
    }
    // With one row it is the page's whole message, and goes in the middle. It leaves the corners free.
    const bool alone = page.rows.size() <= 1;
    canvas.paragraph(at(alone ? 44 : 91), page.note,
                     {.height = (alone ? 6.5F : 4) * unit,
                      .color = skin.text,
                      .maxWidth = std::min(width, screen.size.x - 20 * unit),
                      .maxHeight = (alone ? 45.0F : 10.1F) * unit});
}

} // namespace kiln
