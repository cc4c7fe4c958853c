#include "robodash/screens/board.h"

namespace robodash {

kiln::Rect Board::rect(int item) const {
    const std::optional<Place>& place = places_[item];
    return place ? context_.theme.safeArea().around(place->center, place->size) : kiln::Rect{};
}

kiln::MenuEvent Board::operate() {
    for (int item = 0; item < menu_.itemCount(); ++item) {
        menu_.placeButton(item, rect(item));
    }
    for (kiln::MenuInput device : context_.input.menuInputs()) {
        const glm::ivec2 step = std::exchange(device.step, {});
        // A direction that has been held since before the menu opened was meant for the game.
        steered_ = steered_ || (step != glm::ivec2(0) && !device.repeated);
        if (steered_ && step != glm::ivec2(0) && !device.click) {
            device.pointer = rect(neighbour(step)).center();
            device.pointerMoved = true;
        }
        if (const kiln::MenuEvent event = context_.operate(menu_, device);
            event.kind == kiln::MenuEvent::Kind::Chosen || event.kind == kiln::MenuEvent::Kind::Back) {
            return event;
        }
    }
    return {};
}

int Board::neighbour(glm::ivec2 step) const {
    // In percent: items nearer than this in height share a row, and a step off one edge comes in at the
    // other.
    constexpr float rowHeight = 3;
    constexpr float lap = 100;
    const glm::vec2 from = places_[focus()].value_or(Place{}).center;
    int nearest = focus();
    float lowestCost = std::numeric_limits<float>::max();
    for (int item = 0; item < menu_.itemCount(); ++item) {
        const glm::vec2 offset = places_[item].value_or(Place{}).center - from;
        const bool sameRow = std::abs(offset.y) < rowHeight;
        if (!places_[item] || item == focus() || sameRow != (step.y == 0)) {
            continue;
        }
        const float cost =
            sameRow ? glm::mod(offset.x * static_cast<float>(step.x), lap)
                    : lap * glm::mod(offset.y * static_cast<float>(step.y), lap) + std::abs(offset.x);
        if (cost < lowestCost) {
            nearest = item;
            lowestCost = cost;
        }
    }
    return nearest;
}

void Board::button(int item, std::string_view text) {
    if (places_[item]) {
        context_.theme.button(menu_, item, rect(item), text);
    }
}

void Board::tile(int item, bool chosen) const {
    const Theme& theme = context_.theme;
    const float unit = theme.safeArea().unit;
    const kiln::Rect face = rect(item);
    if (focus() == item) {
        theme.canvas().box(face.grown(0.9F * unit), {ink::hero, 2.9F * unit});
    }
    theme.canvas().box(face, {chosen ? ink::slate : kiln::rgb(0x2E2440), 2 * unit});
    theme.canvas().box(face, {chosen ? ink::gold : ink::slate, 2 * unit, (chosen ? 0.7F : 0.4F) * unit});
}

} // namespace robodash
