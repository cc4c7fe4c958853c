#include "robodash/screens/book.h"

namespace robodash {
namespace {

using Shelf = Journal::Shelf;

constexpr std::array<std::string_view, 5> tabNames = {"journal.memories", "journal.parts", "journal.combos",
                                                      "journal.tales", "menu.back"};

struct Wording {
    std::pmr::string heading;
    std::pmr::string text;
};

Wording wordingOf(const Theme& theme, Shelf shelf, int place, bool found) {
    const auto say = [&theme](const auto&... pieces) { return theme.say(Name(pieces...), {}); };
    const auto partName = [&theme](Base base) { return theme.say(Name("part.", nameOf(base))); };
    const std::pmr::string unknown = say("journal.unknown");
    switch (shelf) {
    case Shelf::Memories:
        return found ? Wording{say("memory.", place + 1, ".title"), say("memory.", place + 1)}
                     : Wording{unknown,
                               theme.say("journal.memory.hint",
                                         {theme.say(Name("zone.", zoneNames[indexOf(zoneOf(place + 1))]))})};
    case Shelf::Parts:
        return found ? Wording{say("part.", baseNames[place]), say("lore.", baseNames[place])}
                     : Wording{unknown, say("journal.part.hint")};
    case Shelf::Combos: {
        const auto [first, second] = partsOf(static_cast<Combo>(place));
        return found ? Wording{say("combo.", comboNames[place]),
                               theme.say("journal.combo", {partName(first), partName(second),
                                                           theme.say(Name("about.", comboNames[place]))})}
                     : Wording{unknown, theme.say("journal.combo.hint", {partName(first)})};
    }
    case Shelf::Guardians:
        return found ? Wording{say("guardian.", guardianNames[place]), say("lore.", guardianNames[place])}
                     : Wording{unknown, theme.say("journal.guardian.hint",
                                                  {theme.say(Name("zone.", zoneNames[place]))})};
    case Shelf::Scenes:
        break;
    }
    return found ? Wording{say("scene.", sceneNames[place]), say("journal.scene")}
                 : Wording{unknown, say("journal.scene.hint")};
}

} // namespace

bool Book::handleInput() {
    if (slideshow_) {
        slideshow_->handleInput();
        return false;
    }
    const int before = menu_.focus();
    const kiln::MenuEvent event = context_.operate(menu_);
    // A short page has no entries in its last rows.
    if (const int last = Columns + entryCount() - 1; menu_.focus() > last) {
        menu_.setFocus(before / Columns == last / Columns ? before % Columns : last);
    }
    shown_ = menu_.focus() >= Columns ? menu_.focus() - Columns : shown_;
    if (event.kind != kiln::MenuEvent::Kind::Chosen || event.item == Close) {
        return event.kind != kiln::MenuEvent::Kind::None;
    }
    if (event.item < Close) {
        page_ = static_cast<Tab>(event.item);
        shown_ = 0;
    } else if (const Entry entry = entryAt(shown_); entry.shelf == Shelf::Scenes && isFound(entry)) {
        slideshow_.emplace(context_, static_cast<Scene>(entry.place));
        context_.input.usePresses();
    }
    return false;
}

void Book::tick() {
    if (slideshow_) {
        slideshow_->tick();
        if (slideshow_->finished()) {
            slideshow_.reset();
            context_.input.ignoreMashing();
        }
    }
}

int Book::entryCount() const {
    return Journal::shelfSizes[page_] + (page_ == Tales ? Journal::shelfSizes.back() : 0);
}

int Book::foundCount() const {
    int found = 0;
    for (int index = 0; index < entryCount(); ++index) {
        found += isFound(entryAt(index)) ? 1 : 0;
    }
    return found;
}

// The tales are the guardians and then the scenes.
Book::Entry Book::entryAt(int index) const {
    return page_ == Tales && index >= zoneCount ? Entry{Shelf::Scenes, index - zoneCount}
                                                : Entry{static_cast<Shelf>(page_), index};
}

bool Book::isFound(const Entry& entry) const {
    const bool opening = entry.shelf == Shelf::Scenes && entry.place == static_cast<int>(Scene::Opening);
    return opening || context_.profile.journal.has(entry.shelf, entry.place);
}

void Book::draw() {
    if (slideshow_) {
        return slideshow_->draw();
    }
    const Theme& theme = context_.theme;
    const Area safe = theme.safeArea();
    theme.dim(0.8F);
    for (int tab = 0; tab < Columns; ++tab) {
        const float across = 13 + 18.5F * static_cast<float>(tab);
        theme.button(menu_, tab, safe.around({across, 9}, {30, 8.5F}), theme.say(tabNames[tab]));
        if (tab == page_) {
            theme.canvas().box(safe.around({across, 15.8F}, {26, 1.2F}), {ink::gold, 0.6F * safe.unit});
        }
    }
    for (int index = 0; index < mostEntries; ++index) {
        const glm::vec2 cell(index % Columns, index / Columns);
        const kiln::Rect rect =
            safe.around(glm::vec2(9, 28.5F) + cell * glm::vec2(9.6F, 17), glm::vec2(15.4F));
        menu_.placeButton(Columns + index, index < entryCount() ? rect : kiln::Rect{});
        if (index < entryCount()) {
            const bool focused = menu_.focus() == Columns + index;
            theme.panel(rect.grown(focused ? 0.6F * safe.unit : 0), safe.unit,
                        focused           ? ink::hero
                        : index == shown_ ? ink::cream
                                          : ink::slate);
            drawPicture(entryAt(index), rect.center(), 11 * safe.unit);
        }
    }
    drawDetails(entryAt(shown_));
    theme.label(safe.at(50, 93.5F),
                theme.say("journal.found", {std::to_string(foundCount()), std::to_string(entryCount())}),
                {.height = 4.2F * safe.unit, .color = ink::gold});
}

void Book::drawPicture(const Entry& entry, glm::vec2 center, float size) const {
    const Theme& theme = context_.theme;
    if (!isFound(entry)) {
        return theme.canvas().text(center, "?", {.height = 0.7F * size, .color = ink::slate});
    }
    switch (entry.shelf) {
    case Shelf::Memories:
        theme.icon("memory", center, size);
        return theme.label(center + size * 0.42F, std::to_string(entry.place + 1),
                           {0.32F * size, ink::cream});
    case Shelf::Parts: {
        const auto base = static_cast<Base>(entry.place);
        theme.part(base, center, size);
        return theme.canvas().arc(center, 0.53F * size,
                                  {colorOf(context_.profile.journal.bestOf(base)), 0.06F * size});
    }
    case Shelf::Combos: {
        const auto [first, second] = partsOf(static_cast<Combo>(entry.place));
        theme.part(first, center - size * 0.24F, 0.68F * size);
        return theme.part(second, center + size * 0.24F, 0.68F * size);
    }
    case Shelf::Guardians:
        return theme.icon(Name("icon.", entry.place), center, size);
    case Shelf::Scenes:
        return theme.icon("icon.arrow", center, 0.7F * size, entry.place == 0 ? ink::hero : ink::gold,
                          kiln::pi / 2);
    }
}

void Book::drawDetails(const Entry& entry) const {
    const Theme& theme = context_.theme;
    const Area safe = theme.safeArea();
    const bool found = isFound(entry);
    const Wording wording = wordingOf(theme, entry.shelf, entry.place, found);
    theme.panel(safe.around({75, 54}, {72, 66.4F}), safe.unit);
    drawPicture(entry, safe.at(75, 33), 16 * safe.unit);
    theme.canvas().text(
        safe.at(75, 47.5F), wording.heading,
        {.height = 5.8F * safe.unit, .color = found ? ink::gold : ink::muted, .maxWidth = 64 * safe.unit});
    theme.canvas().paragraph(safe.at(75, 56), wording.text,
                             {.height = 3.9F * safe.unit,
                              .color = found ? ink::cream : ink::muted,
                              .maxWidth = 63 * safe.unit,
                              .maxHeight = 32 * safe.unit});
}

} // namespace robodash
