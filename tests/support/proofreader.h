#pragma once

#include "support/desktop_game.h"

#include <fstream>
#include <set>

namespace support {

/// `place` is from 0 to 1.
inline void tap(DesktopGame& game, glm::vec2 place) {
    game.rest();
    for (const Uint32 type : {SDL_FINGERDOWN, SDL_FINGERUP}) {
        DesktopGame::touch(type, 0, place);
        game.run(1);
    }
}

/// Where no screen has anything, so that the game only learns that it is being played by touch.
inline void touchNothing() {
    DesktopGame::touch(SDL_FINGERDOWN, 0, {0.002F, 0.5F});
    DesktopGame::touch(SDL_FINGERUP, 0, {0.002F, 0.5F});
}

/// The middle and the rim of each touch button on a screen of this size, from 0 to 1.
inline std::vector<glm::vec2> placesOfTouchButtons(const kiln::GameDesc& desc, glm::vec2 screen) {
    kiln::TouchControls controls;
    controls.update({}, desc.actions, screen, false, {});
    std::vector<glm::vec2> places;
    for (const kiln::Action& action : desc.actions) {
        for (const glm::vec2 share : {glm::vec2(0.5F), {0, 0.5F}, {1, 0.5F}, {0.5F, 0}, {0.5F, 1}}) {
            if (action.touch) {
                places.push_back(controls.buttonAt(*action.touch).at(share.x, share.y) / screen);
            }
        }
    }
    return places;
}

inline std::string writePhoto(const TemporaryFolder& folder) {
    std::ofstream(folder / "photo.png", std::ios::binary) << readAsset("assets/lava/images/icon.png");
    return folder / "photo.png";
}

/// Looks for text that overlaps other text, leaves its panel or the screen, or has had to shrink too far.
class Proofreader {
public:
    explicit Proofreader(DesktopGame& game) : game_(game) {}

    /// What is there now, in two windows with the keyboard and on a phone both ways up.
    void look() {
        places.insert(game_.place());
        lookAt({{640, 360}, {480, 360}});
        touchNothing();
        lookAt({{780, 360}, {360, 780}});
        DesktopGame::resize({160, 90});
        // A key that does nothing, unless the game is waiting for one.
        if (game_.text("settings") != "capture") {
            game_.mash(SDL_SCANCODE_F9);
        }
    }

    /// The same after these keys, once the screen has settled.
    void look(std::initializer_list<SDL_Scancode> keys, int ticks = 0) {
        game_.type(keys);
        game_.run(ticks);
        look();
    }

    /// From the main page of the settings: each page with a notice over it, and the dialog. It leaves the
    /// first keys of each player bound to those with the longest names.
    void lookThroughSettings(const std::string& photo) {
        std::vector longest = {SDL_SCANCODE_RSHIFT,    SDL_SCANCODE_LSHIFT,     SDL_SCANCODE_KP_ENTER,
                               SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_APOSTROPHE, SDL_SCANCODE_PAGEDOWN};
        look();
        for (std::string page; page != "data"; game_.type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN})) {
            game_.press(SDL_SCANCODE_RETURN);
            page = game_.text("settings");
            ASSERT_NE(page, "");
            if (page == "data") {
                game_.drop(photo);
            } else if (page == "gamepad") {
                look({SDL_SCANCODE_RETURN});
                game_.press(SDL_SCANCODE_ESCAPE);
                look({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
                game_.press(SDL_SCANCODE_ESCAPE);
            } else if (page.ends_with("keys")) {
                look({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
                game_.type({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
                look({SDL_SCANCODE_RETURN});
                game_.press(SDL_SCANCODE_ESCAPE);
                for (int row = 0; row < 6 && !longest.empty(); row += 2, longest.pop_back()) {
                    game_.type({SDL_SCANCODE_RETURN, longest.back(), SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN});
                }
            }
            look();
        }
        game_.press(SDL_SCANCODE_ESCAPE);
    }

    /// As DesktopGame::place names them.
    std::set<std::string> places;

private:
    void lookAt(std::initializer_list<glm::ivec2> sizes) {
        for (const glm::ivec2 size : sizes) {
            DesktopGame::resize(size);
            game_.run(1);
            SCOPED_TRACE(kiln::concat(game_.place(), " at ", size.x, "x", size.y));
            EXPECT_NE(game_.text("text"), "");
            game_.expectTextToFit();
        }
    }

    DesktopGame& game_;
};

} // namespace support
