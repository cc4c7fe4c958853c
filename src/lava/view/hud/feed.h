#pragma once

#include "lava/sim/event.h"
#include "lava/view/hud/theme.h"

namespace lava {

/// Who has just sunk whom, in a corner of the screen for everyone.
class Feed {
public:
    Feed() { entries_.reserve(longest); }

    void react(const Event& event);
    void clear() { entries_.clear(); }
    void advance(float seconds);
    void draw(const Theme& theme) const;

    /// Since the game began.
    int linesShown() const { return linesShown_; }

private:
    static constexpr std::size_t longest = 4;

    struct Entry {
        Event fall;
        float age = 0;
    };

    std::vector<Entry> entries_;
    int linesShown_ = 0;
};

} // namespace lava
