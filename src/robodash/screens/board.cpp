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
    return context_.operate(menu_);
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
