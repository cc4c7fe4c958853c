#pragma once

#include "engine/input/input.h"

#include <vector>

namespace kiln {

struct MenuEvent {
    enum class Kind { None, FocusMoved, Chosen, Adjusted, Back };

    Kind kind = Kind::None;
    int item = 0;
    /// For Adjusted: -1 or 1.
    int step = 0;
    /// For Chosen and Adjusted.
    DeviceId device{};
};

/// A column or grid of items that keys, pads and the mouse all work. How it looks is up to the game, which
/// tells it where each item was drawn.
class Menu {
public:
    /// A grid's items go row by row, and its last row must be full.
    explicit Menu(int itemCount, int columns = 1) : items_(itemCount), columns_(columns) {}

    /// Side by side, with the focus on one of them.
    static Menu row(int itemCount, int focus) {
        Menu menu(itemCount, itemCount);
        menu.setFocus(focus);
        return menu;
    }

    /// Its items stand wherever they are placed, and are absent until then. Left and right go along a row,
    /// and up and down to the nearest item of the next.
    static Menu board(int itemCount, int focus) {
        Menu menu(itemCount, noColumns);
        menu.setFocus(focus);
        return menu;
    }

    /// Makes the item a setting, which left and right change, as do clicks on either side of `divide`.
    void placeSetting(int item, const Rect& rect, float divide) { items_[item] = {rect, divide}; }
    void placeButton(int item, const Rect& rect) { items_[item] = {rect, std::nullopt}; }
    void remove(int item) { items_[item] = {}; }
    bool has(int item) const { return items_[item].rect.size.y > 0; }

    MenuEvent handle(const MenuInput& input);

    int focus() const { return focus_; }
    void setFocus(int item) { focus_ = item; }
    int itemCount() const { return static_cast<int>(items_.size()); }

private:
    static constexpr int noColumns = 0;

    struct Item {
        Rect rect;
        std::optional<float> divide;
    };

    int neighbourInGrid(glm::ivec2 step) const;
    int neighbourOnBoard(glm::ivec2 step) const;
    bool shareRow(int item, int other) const;
    MenuEvent activate(int step, DeviceId device) const;

    std::vector<Item> items_;
    int columns_;
    int focus_ = 0;
    bool steered_ = false;
};

} // namespace kiln
