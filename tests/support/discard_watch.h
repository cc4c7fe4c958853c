#pragma once

#include "support/desktop_game.h"

#include <set>

namespace support {

/// Fails the test if a match, a run or a pad's own layout goes without the player's yes to a question.
class DiscardWatch {
public:
    DiscardWatch(const DesktopGame& game, std::string preferencesPath)
        : game_(game), preferencesPath_(std::move(preferencesPath)), last_(look()) {}

    /// After every frame.
    void check() {
        const Sight before = std::exchange(last_, look());
        const bool agreed = last_.confirmed > before.confirmed;
        const bool ended = last_.screen == "results" || last_.screen == "standings";
        // In a room, the host may end the match for this machine.
        const bool byHost = game_.has("leads") && game_.text("leads") == "false";
        // A try-out of an arena has nothing to lose.
        if (before.screen == "play" && !ended && !byHost && last_.screen != "editor" &&
            (last_.screen != "play" || last_.tick < before.tick)) {
            EXPECT_TRUE(agreed &&
                        std::set<std::string>({"leave", "restart", "leave_room", "end_match", "give_up"})
                            .contains(before.dialog))
                << "play was discarded at tick " << before.tick << " for " << last_.screen;
        }
        mayReplaceLayout_ = mayReplaceLayout_ || (agreed && before.dialog == "wizard");
        if (!std::ranges::includes(last_.layouts, before.layouts)) {
            EXPECT_TRUE(std::exchange(mayReplaceLayout_, false)) << "a layout was discarded";
        }
    }

private:
    struct Sight {
        std::string screen;
        std::string dialog;
        float tick = 0;
        float confirmed = 0;
        std::set<std::string> layouts;
    };

    Sight look() const {
        Sight sight{
            game_.text("screen"), game_.text("dialog"), game_.number("tick"), game_.number("confirmed"), {}};
        std::ifstream file(preferencesPath_);
        for (std::string line; std::getline(file, line);) {
            if (line.starts_with("\"own layout ")) {
                sight.layouts.insert(line);
            }
        }
        return sight;
    }

    const DesktopGame& game_;
    std::string preferencesPath_;
    Sight last_;
    bool mayReplaceLayout_ = false;
};

} // namespace support
