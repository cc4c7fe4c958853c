#pragma once

#include "robodash/screens/slideshow.h"

namespace robodash {

/// The journal's pages: a row of tabs over a grid of entries, with the one in focus spelt out beside it.
class Book {
public:
    explicit Book(Context& context) : context_(context) {}

    /// Returns whether to close it.
    bool handleInput();
    void tick();
    void draw();

private:
    /// The top row of the menu. The entries follow.
    enum Tab { Memories, Parts, Combos, Tales, Close, Columns };
    static constexpr int mostEntries = 20;

    struct Entry {
        Journal::Shelf shelf;
        int place;
    };

    int entryCount() const;
    int foundCount() const;
    Entry entryAt(int index) const;
    bool isFound(const Entry& entry) const;
    void drawPicture(const Entry& entry, glm::vec2 center, float size) const;
    void drawDetails(const Entry& entry) const;

    Context& context_;
    Tab page_ = Memories;
    kiln::Menu menu_{Columns + mostEntries, Columns};
    int shown_ = 0;
    std::optional<Slideshow> slideshow_;
};

} // namespace robodash
