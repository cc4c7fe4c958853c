#pragma once

#include "engine/app/app.h"
#include "engine/core/fixed_step.h"
#include "support/fakes.h"
#include "support/temporary_folder.h"

#include <SDL.h>

namespace support {

/// A whole desktop game, with its real window, files and pads, taken through its frames by the test.
class DesktopGame {
public:
    DesktopGame(kiln::GameDesc desc, const std::string& dataFolder, std::vector<const char*> flags = {}) {
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
        SDL_setenv("ALSOFT_DRIVERS", "null", 1);
        SDL_SetHint(SDL_HINT_PREFERRED_LOCALES, "en");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        flags.insert(flags.end(), {"--size", "160x90", "--quality", "low", "--data-dir", dataFolder.c_str()});
        host_ = createHost(flags);
        app_ = std::make_unique<kiln::App>(*host_, std::move(desc));
        EXPECT_EQ(app_->start().value_or(kiln::EarlyExit{}).message, "");
        run(1);
    }

    /// One frame that lasts this many ticks, or as few frames as it takes.
    void run(int ticks) {
        for (; ticks > 0; ticks -= longestFrame) {
            running = app_->frame(std::min(ticks, longestFrame) / double{kiln::ticksPerSecond});
        }
    }

    void runUntil(std::string_view key, std::string_view wanted, int seat = 0) {
        for (int frame = 0; frame < 3000 && text(key, seat) != wanted; ++frame) {
            run(longestFrame);
        }
        ASSERT_EQ(text(key, seat), wanted) << app_->status();
    }

    /// From the status: the value of the `nth` member with this key, without quotes or brackets.
    std::string text(std::string_view key, int nth = 0) const {
        const std::string status = app_->status();
        const std::string label = kiln::concat('"', key, "\": ");
        std::size_t at = status.find(label);
        for (; nth > 0 && at != std::string::npos; --nth) {
            at = status.find(label, at + 1);
        }
        if (at == std::string::npos) {
            return "";
        }
        const bool isList = status[at + label.size()] == '[';
        at = status.find_first_not_of("\"[", at + label.size());
        return status.substr(at, status.find_first_of(isList ? "]" : "\",}", at) - at);
    }

    /// Of a list, the first.
    float number(std::string_view key) const { return std::strtof(text(key).c_str(), nullptr); }

    /// In the last frame: none left the screen or had to shrink below 60%.
    void expectTextToFit() const {
        EXPECT_GE(number("textFit"), 0.6F) << text("language") << ": " << text("tightestText");
    }

    std::vector<std::string> kinds() const {
        std::vector<std::string> all;
        while (!text("kind", static_cast<int>(all.size())).empty()) {
            all.push_back(text("kind", static_cast<int>(all.size())));
        }
        return all;
    }

    static void push(SDL_Event event) { SDL_PushEvent(&event); }
    static void setKey(SDL_Scancode key, bool down) {
        push({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {.scancode = key}}});
    }
    static void setMouseButton(Uint8 button, bool down) {
        push({.button = {
                  .type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = button, .state = down}});
    }
    static void changeWindow(Uint8 change) { push({.window = {.type = SDL_WINDOWEVENT, .event = change}}); }

    /// `place` is from 0 to 1.
    static void touch(Uint32 type, int finger, glm::vec2 place) {
        push({.tfinger = {.type = type, .fingerId = finger, .x = place.x, .y = place.y}});
    }
    static void resize(glm::ivec2 size) { SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), size.x, size.y); }

    void press(SDL_Scancode key) {
        setKey(key, true);
        setKey(key, false);
        run(1);
    }

    /// An SDL virtual controller, which goes through the same code as a real one.
    SDL_Joystick* plugPad() {
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                     SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(device);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        run(1);
        return pad;
    }

    /// A device whose layout SDL does not know.
    SDL_Joystick* plugJoystick(int buttons, int axes) {
        SDL_Joystick* joystick =
            SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, axes, buttons, 1));
        run(1);
        return joystick;
    }

    void press(SDL_Joystick* pad, SDL_GameControllerButton button) {
        for (const bool down : {true, false}) {
            SDL_JoystickSetVirtualButton(pad, button, down ? 1 : 0);
            run(1);
        }
    }

    bool running = true;

private:
    static constexpr int longestFrame = 15;

    std::unique_ptr<kiln::Host> host_;
    std::unique_ptr<kiln::App> app_;
};

} // namespace support
