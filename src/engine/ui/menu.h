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

    /// Makes the item a setting, which left and right change, as do clicks on either side of `divide`.
    void placeSetting(int item, const Rect& rect, float divide) { items_[item] = {rect, divide}; }
    void placeButton(int item, const Rect& rect) { items_[item] = {rect, std::nullopt}; }

    MenuEvent handle(const MenuInput& input);

    int focus() const { return focus_; }
    void setFocus(int item) { focus_ = item; }
    int itemCount() const { return static_cast<int>(items_.size()); }

private:
    struct Item {
        Rect rect;
        std::optional<float> divide;
    };

    MenuEvent activate(int step, DeviceId device) const;

    std::vector<Item> items_;
    int columns_;
    int focus_ = 0;
    bool steered_ = false;
};

} // namespace kiln
