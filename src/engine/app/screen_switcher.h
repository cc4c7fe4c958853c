#pragma once

#include "engine/app/screen.h"
#include "engine/core/log.h"
#include "engine/input/input.h"

#include <map>
#include <memory>

namespace kiln {

/// Holds the current screen, and goes from one to the next. A game names its screens with an enum of its own.
class ScreenSwitcher {
public:
    using Opener = std::function<std::unique_ptr<Screen>()>;

    ScreenSwitcher(Input& input, const Log& log) : input_(input), log_(log) {}

    /// `name` is a literal, for the status. `open` is called once the screen before has gone.
    template <class Id>
    void add(Id id, std::string_view name, Opener open) {
        entries_[static_cast<int>(id)] = {name, std::move(open)};
    }

    /// The change waits for `followRequests`, so that a screen can ask for its own end.
    template <class Id>
    void go(Id id) {
        next_ = static_cast<int>(id);
    }
    void quit() { quitting_ = true; }
    void followRequests();

    template <class Id>
    bool isAt(Id id) const {
        return current_ == static_cast<int>(id);
    }
    bool leaving() const { return next_ || quitting_; }
    bool quitting() const { return quitting_; }
    Screen& current() const { return *screen_; }
    std::string_view currentName() const { return entries_.at(current_).name; }
    /// How many screens have been opened.
    int opened() const { return opened_; }

private:
    struct Entry {
        std::string_view name;
        Opener open;
    };

    Input& input_;
    const Log& log_;
    std::map<int, Entry> entries_;
    std::unique_ptr<Screen> screen_;
    int current_ = 0;
    std::optional<int> next_;
    int opened_ = 0;
    bool quitting_ = false;
};

} // namespace kiln
