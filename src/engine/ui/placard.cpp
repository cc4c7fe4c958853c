#include "engine/ui/placard.h"

namespace kiln {
namespace {

// In text heights.
constexpr glm::vec2 placardPadding{0.6F, 0.25F};
constexpr float placardGap = 0.2F;
constexpr float gapInRow = 1.2F;

/// One way to set the lines.
struct PlacardShape {
    /// In pixels.
    float wrapAt = 0;
    bool sideBySide = false;
};

/// Calls `visit(line, offset)` for each, and returns the size of them all.
template <class Visitor>
glm::vec2 setLines(const Canvas& canvas, const Placard& placard, PlacardShape shape, float height,
                   Visitor visit) {
    glm::vec2 pen(0);
    glm::vec2 extent(0);
    for (const Placard::Line& line : placard.lines) {
        const glm::vec2 size = canvas.paragraphSize(line.text, height, shape.wrapAt);
        if (!shape.sideBySide || pen.x + size.x > shape.wrapAt) {
            pen = {0, extent.y};
        }
        visit(line, pen);
        extent = glm::max(extent, pen + size);
        pen.x += size.x + gapInRow * height;
    }
    return extent;
}

} // namespace

Rect drawPlacard(Canvas& canvas, const Placard& placard) {
    const glm::vec2 screen = canvas.screen().size;
    const float height = placard.textHeight * std::max(1.0F, std::min(screen.x, screen.y) / 360);
    const glm::vec2 border = (placardPadding + placardGap) * height;
    const float widest = std::max(height, screen.x - 2 * border.x);
    const std::array<PlacardShape, 4> shapes = {{{std::min(widest, 28 * height)},
                                                 {widest, true},
                                                 {std::min(widest, 18 * height)},
                                                 {std::min(widest, 10 * height)}}};
    std::array<glm::vec2, shapes.size()> sizes{};
    std::ranges::transform(shapes, sizes.begin(), [&](PlacardShape shape) {
        return setLines(canvas, placard, shape, height, [](const Placard::Line&, glm::vec2) {}) +
               2.0F * border;
    });
    const Rect room = canvas.layout().place(placard.name, sizes, placard.home, canvas.screen());
    const PlacardShape shape = shapes[std::ranges::find(sizes, room.size) - sizes.begin()];

    canvas.layout().reserve(room, placard.lines.front().text);
    const Layout::Unrecorded reserved(canvas.layout());
    const Rect panel = room.grown(-placardGap * height);
    canvas.box(panel, {faded(rgb(0x14101C), 0.94F * placard.opacity), 0.45F * height});
    canvas.box(panel, {faded(rgb(0xFFFFFF), 0.35F * placard.opacity), 0.45F * height, 0.08F * height});
    setLines(canvas, placard, shape, height, [&](const Placard::Line& line, glm::vec2 offset) {
        canvas.paragraph(room.corner + border + offset + glm::vec2(0, Canvas::lineSpacing * height / 2),
                         line.text,
                         {height, faded(line.color, placard.opacity), Align::Left, {}, shape.wrapAt});
    });
    return panel;
}

} // namespace kiln
