#pragma once

#include "engine/core/random.h"
#include "support/discard_watch.h"

#include <map>

namespace support {

/// Sends a desktop game random keys, clicks, touches, pad changes, resizes and changes of focus, and mashes
/// buttons across every change of screen. It fails the test if anything is discarded without a yes.
class Monkey {
public:
    Monkey(DesktopGame& game, std::string preferencesPath, std::uint64_t seed)
        : game_(game), watch_(game, std::move(preferencesPath)), random_(seed) {}
    Monkey(const Monkey&) = delete;
    Monkey& operator=(const Monkey&) = delete;
    ~Monkey() {
        while (!pads_.empty()) {
            unplug();
        }
    }

    /// From now on it only wanders through the menus.
    void keepToMenus() {
        mood_ = Mood::Curious;
        keepsToMenus_ = true;
    }

    /// One thing, and then a frame. Returns the ticks that passed.
    int act() {
        constexpr std::array acts = {&Monkey::key,   &Monkey::key,   &Monkey::key,   &Monkey::key,
                                     &Monkey::click, &Monkey::click, &Monkey::touch, &Monkey::pad,
                                     &Monkey::pad,   &Monkey::window};
        if (random_.chance(0.01F)) {
            constexpr std::array moods = {Mood::Wild, Mood::Wild, Mood::Curious, Mood::Playful};
            mood_ = keepsToMenus_ ? mood_ : random_.pick(moods);
            tinkering_ = random_.chance(0.4F) ? 150 : 0;
        }
        if (std::exchange(place_, game_.place()) != game_.place() && mood_ != Mood::Curious &&
            tinkering_ == 0 && mashes_ == 0) {
            mashes_ = 1 + random_.below(8);
        }
        if (mashes_ > 0) {
            return mash();
        }
        if (const std::string page = game_.text("settings"); !page.empty() && tinkering_ > 0) {
            tinkering_ -= 1;
            tinker(page);
        } else if (mood_ == Mood::Wild) {
            (this->*random_.pick(acts))();
        } else {
            mood_ == Mood::Curious ? browse() : play();
        }
        const int ticks = 1 + random_.below(mood_ == Mood::Curious ? 3 : 15);
        game_.run(ticks);
        watch_.check();
        return ticks;
    }

private:
    /// A wild monkey alone would seldom reach the depths of a menu, or the end of a match.
    enum class Mood { Wild, Curious, Playful };

    // Whatever confirms, on every device.
    int mash() {
        mashes_ -= 1;
        const int ticks = 2 + random_.below(14);
        DesktopGame::setKey(random_.pick(std::array{SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE}), true);
        for (const bool down : {true, false}) {
            for (SDL_Joystick* one : pads_) {
                SDL_JoystickSetVirtualButton(one, SDL_CONTROLLER_BUTTON_A, down ? 1 : 0);
            }
            game_.run(down ? 1 : ticks - 1);
            DesktopGame::setKey(SDL_SCANCODE_RETURN, false);
            DesktopGame::setKey(SDL_SCANCODE_SPACE, false);
            watch_.check();
        }
        return ticks;
    }

    void tap(SDL_Scancode code) {
        DesktopGame::setKey(code, true);
        if (random_.chance(0.9F) || mood_ == Mood::Curious) {
            DesktopGame::setKey(code, false);
        }
    }

    void key() {
        constexpr std::array usual = {SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
                                      SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                      SDL_SCANCODE_RIGHT,  SDL_SCANCODE_SPACE,  SDL_SCANCODE_SLASH,
                                      SDL_SCANCODE_D};
        tap(random_.chance(0.85F) ? random_.pick(usual)
                                  : static_cast<SDL_Scancode>(random_.below(SDL_NUM_SCANCODES)));
    }

    void browse() {
        tap(random_.chance(0.08F)
                ? SDL_SCANCODE_ESCAPE
                : random_.pick(std::array{SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
                                          SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}));
    }

    // The wizard and the reset lie deepest of all, and the wizard only while there is a pad.
    void tinker(const std::string& page) {
        if (!game_.text("dialog").empty()) {
            tap(random_.pick(std::array{SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}));
        } else if (pads_.empty() || page == "wizard") {
            pad();
        } else if (page == "main" || page == "gamepad" || page == "data") {
            tap(random_.chance(0.4F) ? SDL_SCANCODE_RETURN : SDL_SCANCODE_UP);
        } else {
            tap(SDL_SCANCODE_ESCAPE);
        }
    }

    void play() {
        const bool held = !game_.text("settings").empty() || game_.text("paused") == "true";
        tap(held ? SDL_SCANCODE_ESCAPE
                 : random_.pick(std::array{SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_SPACE, SDL_SCANCODE_J,
                                           SDL_SCANCODE_K, SDL_SCANCODE_E, SDL_SCANCODE_L}));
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
            unplug();
        } else if (SDL_Joystick* one = random_.pick(pads_); random_.chance(0.6F)) {
            const int button = random_.below(SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);
            SDL_JoystickSetVirtualButton(one, button, random_.chance(0.5F) ? 1 : 0);
        } else {
            const int axis = random_.below(SDL_CONTROLLER_AXIS_MAX);
            SDL_JoystickSetVirtualAxis(one, axis,
                                       random_.pick(std::array<Sint16, 5>{0, 0, 0, INT16_MIN, INT16_MAX}));
        }
    }

    void unplug() {
        SDL_JoystickClose(pads_.back());
        pads_.pop_back();
        SDL_JoystickDetachVirtual(static_cast<int>(pads_.size()));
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
    DiscardWatch watch_;
    kiln::Random random_;
    Mood mood_ = Mood::Wild;
    bool keepsToMenus_ = false;
    /// Acts left to spend on the way to the deepest pages, once the settings are open.
    int tinkering_ = 0;
    std::string place_;
    int mashes_ = 0;
    glm::ivec2 size_{160, 90};
    std::vector<SDL_Joystick*> pads_;
};

/// Sets monkeys on a game for this much game time, in sittings of up to 90 s that share their saved data and
/// take the lists of flags in turn. Then up to 200 short ones, with the first list, search the menus for
/// whichever of `places` they missed. Returns the frames spent on each screen and page of the settings.
inline std::map<std::string, int> unleashMonkeys(const std::function<kiln::GameDesc()>& describeGame,
                                                 int seconds,
                                                 const std::vector<std::vector<const char*>>& flags = {{}},
                                                 const std::vector<std::string>& places = {}) {
    const TemporaryFolder folder;
    // An export goes to the home folder.
    folder.becomeHome();
    std::map<std::string, int> visits;
    int sittings = 0;
    // Returns the ticks that passed.
    const auto sit = [&](const std::vector<const char*>& words, int mostTicks, bool inMenus) {
        DesktopGame game(describeGame(), folder / "data", words);
        Monkey monkey(game, folder / "data/preferences.txt", ++sittings);
        if (inMenus) {
            monkey.keepToMenus();
        }
        int ticks = 0;
        while (ticks < mostTicks && game.running) {
            visits[game.place()] += 1;
            ticks += monkey.act();
        }
        return ticks;
    };
    for (int ticks = seconds * kiln::ticksPerSecond; ticks > 0;) {
        ticks -= sit(flags[sittings % flags.size()], std::min(ticks, kiln::toTicks(90)), false);
    }
    const auto visited = [&](const std::string& place) { return visits.contains(place); };
    for (int left = 200; left > 0 && !std::ranges::all_of(places, visited); --left) {
        sit(flags.front(), kiln::toTicks(8), true);
    }
    return visits;
}

} // namespace support
