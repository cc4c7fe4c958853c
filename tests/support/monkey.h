#pragma once

#include "engine/core/random.h"
#include "support/desktop_game.h"

#include <map>

namespace support {

/// Sends a desktop game random keys, clicks, touches, pad changes, resizes and changes of focus.
class Monkey {
public:
    Monkey(DesktopGame& game, std::uint64_t seed) : game_(game), random_(seed) {}

    /// One thing, and then a frame. Returns the ticks that passed.
    int act() {
        constexpr std::array acts = {&Monkey::key,   &Monkey::key,   &Monkey::key,   &Monkey::key,
                                     &Monkey::click, &Monkey::click, &Monkey::touch, &Monkey::pad,
                                     &Monkey::pad,   &Monkey::window};
        (this->*random_.pick(acts))();
        const int ticks = 1 + random_.below(15);
        game_.run(ticks);
        const std::string page = game_.text("settings");
        visits[page.empty() ? game_.text("screen") + (game_.text("paused") == "true" ? " paused" : "")
                            : page] += 1;
        return ticks;
    }

    /// By screen or page of the settings.
    std::map<std::string, int> visits;

private:
    void key() {
        constexpr std::array usual = {SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
                                      SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                      SDL_SCANCODE_RIGHT,  SDL_SCANCODE_SPACE,  SDL_SCANCODE_SLASH,
                                      SDL_SCANCODE_D};
        const SDL_Scancode code = random_.chance(0.85F)
                                      ? random_.pick(usual)
                                      : static_cast<SDL_Scancode>(random_.below(SDL_NUM_SCANCODES));
        DesktopGame::setKey(code, true);
        if (random_.chance(0.9F)) {
            DesktopGame::setKey(code, false);
        }
    }

    void click() {
        const glm::ivec2 at{random_.below(size_.x + 10) - 5, random_.below(size_.y + 10) - 5};
        DesktopGame::push(
            {.motion = {
                 .type = SDL_MOUSEMOTION, .x = at.x, .y = at.y, .xrel = at.y - 40, .yrel = at.x - 80}});
        const auto button = static_cast<Uint8>(random_.chance(0.8F) ? SDL_BUTTON_LEFT : 1 + random_.below(5));
        DesktopGame::setMouseButton(button, true);
        DesktopGame::setMouseButton(button, random_.chance(0.1F));
    }

    void touch() {
        const Uint32 type =
            random_.pick(std::array<Uint32, 3>{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP});
        const int finger = random_.below(3);
        DesktopGame::touch(type, finger, {random_.between(0, 1), random_.between(0, 1)});
    }

    void pad() {
        if (pads_.empty() || (pads_.size() < 5 && random_.chance(0.04F))) {
            pads_.push_back(random_.chance(0.7F) ? game_.plugPad()
                                                 : game_.plugJoystick(random_.below(12), 5));
        } else if (random_.chance(0.04F)) {
            SDL_JoystickClose(pads_.back());
            pads_.pop_back();
            SDL_JoystickDetachVirtual(static_cast<int>(pads_.size()));
        } else if (SDL_Joystick* one = random_.pick(pads_); random_.chance(0.6F)) {
            const int button = random_.below(SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);
            SDL_JoystickSetVirtualButton(one, button, random_.chance(0.5F) ? 1 : 0);
        } else {
            const int axis = random_.below(SDL_CONTROLLER_AXIS_MAX);
            SDL_JoystickSetVirtualAxis(one, axis,
                                       random_.pick(std::array<Sint16, 5>{0, 0, 0, INT16_MIN, INT16_MAX}));
        }
    }

    void window() {
        if (random_.chance(0.3F)) {
            size_ = {1 + random_.below(200), 1 + random_.below(120)};
            DesktopGame::resize(size_);
        } else {
            DesktopGame::changeWindow(random_.chance(0.15F) ? SDL_WINDOWEVENT_FOCUS_LOST
                                                            : SDL_WINDOWEVENT_EXPOSED);
        }
    }

    DesktopGame& game_;
    kiln::Random random_;
    glm::ivec2 size_{160, 90};
    std::vector<SDL_Joystick*> pads_;
};

/// For KILN_MONKEY_SECONDS of game time, or else 90. It prints where it has been.
inline void expectToSurviveAMonkey(kiln::GameDesc desc) {
    const TemporaryFolder folder;
    // An export goes to the home folder.
    SDL_setenv("HOME", (folder / "").c_str(), 1);
    const char* wanted = SDL_getenv("KILN_MONKEY_SECONDS");
    DesktopGame game(std::move(desc), folder / "data");
    Monkey monkey(game, 1);
    for (int ticks = (wanted != nullptr ? SDL_atoi(wanted) : 90) * kiln::ticksPerSecond; ticks > 0;) {
        ticks -= monkey.act();
    }
    for (const auto& [place, count] : monkey.visits) {
        std::printf("%s: %d frames\n", place.c_str(), count);
    }
    EXPECT_GE(monkey.visits.size(), 4);
}

} // namespace support
