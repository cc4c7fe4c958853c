#pragma once

#include "robodash/screens/context.h"

namespace robodash {

/// A kiln::Menu::board in the safe area, in this game's look.
class Board {
public:
    Board(const Context& context, int itemCount, int focus)
        : context_(context), menu_(kiln::Menu::board(itemCount, focus)), places_(itemCount) {}

    /// The centre is in percent of the safe area, and the size in its units. An item is absent until then.
    void place(int item, glm::vec2 center, glm::vec2 size) { places_[item] = {center, size}; }
    void remove(int item) { places_[item].reset(); }
    bool has(int item) const { return places_[item].has_value(); }
    kiln::Rect rect(int item) const;

    /// As Context::operate.
    kiln::MenuEvent operate();
    int focus() const { return menu_.focus(); }
    void setFocus(int item) { menu_.setFocus(item); }

    /// Draws nothing for an item that is absent.
    void button(int item, std::string_view text);
    /// A panel for the caller to fill. It lights up in focus, and is gold while `chosen`.
    void tile(int item, bool chosen) const;

private:
    struct Place {
        glm::vec2 center{};
        glm::vec2 size{};
    };

    const Context& context_;
    kiln::Menu menu_;
    std::vector<std::optional<Place>> places_;
};

} // namespace robodash
