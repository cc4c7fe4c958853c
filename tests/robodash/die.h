#pragma once

#include "support/desktop_game.h"

namespace robodash::test {

/// Wakes the storm, and waits for it.
inline void die(support::DesktopGame& game) {
    const float start = game.number("position");
    support::DesktopGame::setKey(SDL_SCANCODE_D, true);
    for (int beat = 0; beat < 200 && game.number("position") < start + 110 && game.place() == "play";
         ++beat) {
        support::DesktopGame::setKey(SDL_SCANCODE_SPACE, beat % 3 < 2);
        game.run(14);
    }
    support::DesktopGame::setKey(SDL_SCANCODE_SPACE, false);
    support::DesktopGame::setKey(SDL_SCANCODE_D, false);
    game.runUntil("screen", "results");
    game.run(60);
}

} // namespace robodash::test
