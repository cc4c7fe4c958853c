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
};

/// A column of items that keys, pads and the mouse all work. How it looks is up to the game, which tells it
/// where each item was drawn.
class Menu {
public:
    explicit Menu(int itemCount) : items_(itemCount) {}

    /// Makes the item a setting, which left and right change, as do clicks on either side of `divide`.
    void placeSetting(int item, const Rect& rect, float divide) { items_[item] = {rect, divide}; }
    void placeButton(int item, const Rect& rect) { items_[item] = {rect, std::nullopt}; }

    MenuEvent handle(const MenuInput& input);

    int focus() const { return focus_; }
    int itemCount() const { return static_cast<int>(items_.size()); }

private:
    struct Item {
        Rect rect;
        std::optional<float> divide;
    };

    MenuEvent activate(int step) const;

    std::vector<Item> items_;
    int focus_ = 0;
    bool steered_ = false;
};

} // namespace kiln
