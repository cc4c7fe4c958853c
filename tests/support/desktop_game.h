#pragma once

#include "engine/app/application.h"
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
        flags.insert(flags.begin(),
                     {"--size", "160x90", "--quality", "low", "--data-dir", dataFolder.c_str()});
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

    /// Whether the status has an `nth` member with this key.
    bool has(std::string_view key, int nth = 0) const {
        return findValue(app_->status(), key, nth) != std::string::npos;
    }

    /// Its value, without quotes or brackets. The test fails if there is none.
    std::string text(std::string_view key, int nth = 0) const {
        const std::string status = app_->status();
        std::size_t at = findValue(status, key, nth);
        if (at == std::string::npos) {
            ADD_FAILURE() << "no '" << key << "' number " << nth << " in " << status;
            return "";
        }
        if (status[at] == '"') {
            std::size_t end = ++at;
            while (status[end] != '"') {
                end += status[end] == '\\' ? 2 : 1;
            }
            return status.substr(at, end - at);
        }
        const bool isList = status[at] == '[';
        at = status.find_first_not_of("\"[", at);
        return status.substr(at, status.find_first_of(isList ? "]" : "\",}", at) - at);
    }

    /// Of a list, the first.
    float number(std::string_view key) const { return std::strtof(text(key).c_str(), nullptr); }

    /// Whatever is on top, such as "dialog leave", "settings keys", "pause" or "lobby".
    std::string place() const {
        for (const char* cover : {"dialog", "settings"}) {
            if (const std::string name = text(cover); !name.empty()) {
                return kiln::concat(cover, " ", name);
            }
        }
        return text("paused") == "true" ? "pause" : text("screen");
    }

    /// In the last frame: none overlapped another, left its panel or the screen, or had to shrink below 60%.
    void expectTextToFit() const {
        EXPECT_EQ(text("textOverlap"), "") << text("language");
        EXPECT_GE(number("textFit"), 0.6F) << text("language") << ": " << text("tightestText");
    }

    std::vector<std::string> kinds() const {
        std::vector<std::string> all;
        while (has("kind", static_cast<int>(all.size()))) {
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

    /// Until the menus no longer take a press for the echo of an earlier one.
    void rest() {
        while (text("ignoringPresses") == "true") {
            run(longestFrame);
        }
    }

    /// At once, where `press` rests first.
    void mash(SDL_Scancode key) {
        setKey(key, true);
        setKey(key, false);
        run(1);
    }
    void mash(SDL_Joystick* pad, SDL_GameControllerButton button) {
        for (const bool down : {true, false}) {
            SDL_JoystickSetVirtualButton(pad, button, down ? 1 : 0);
            run(1);
        }
    }
    /// In percent of the picture.
    void mashClick(glm::ivec2 place) {
        const glm::ivec2 at = place * glm::ivec2(160, 90) / 100;
        push({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        setMouseButton(SDL_BUTTON_LEFT, true);
        setMouseButton(SDL_BUTTON_LEFT, false);
        run(1);
    }

    void press(SDL_Scancode key) {
        rest();
        mash(key);
    }
    void press(SDL_Joystick* pad, SDL_GameControllerButton button) {
        rest();
        mash(pad, button);
    }
    void click(glm::ivec2 place) {
        rest();
        mashClick(place);
    }
    void type(std::initializer_list<SDL_Scancode> keys) {
        std::ranges::for_each(keys, [this](SDL_Scancode key) { press(key); });
    }
    void type(SDL_Joystick* pad, std::initializer_list<SDL_GameControllerButton> buttons) {
        std::ranges::for_each(buttons, [&](SDL_GameControllerButton button) { press(pad, button); });
    }

    /// As the system sends what is typed: the key, and then its character.
    void typeText(std::string_view text) {
        for (const char letter : text) {
            const SDL_Scancode key = SDL_GetScancodeFromKey(std::tolower(letter));
            setKey(key, true);
            push({.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
            setKey(key, false);
            run(1);
        }
    }
    void paste(const std::string& text) {
        SDL_SetClipboardText(text.c_str());
        push({.key = {.type = SDL_KEYDOWN,
                      .keysym = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL}}});
        run(1);
    }

    static std::string clipboard() {
        const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
        return text.get();
    }

    /// To the dialog of this name, with the keyboard or a pad.
    void sayYes(std::string_view dialog, SDL_Joystick* pad = nullptr) {
        EXPECT_EQ(text("dialog"), dialog);
        pad != nullptr ? type(pad, {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A})
                       : type({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    }

    void drop(const std::string& path) {
        push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
        run(1);
    }

    /// An SDL virtual controller, which goes through the same code as a real one.
    SDL_Joystick* plugPad(const char* name = nullptr) {
        const SDL_VirtualJoystickDesc desc{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .name = name};
        SDL_Joystick* pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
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

    void unplug(SDL_Joystick* pad) {
        for (int device = SDL_NumJoysticks() - 1; device >= 0; --device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad)) {
                SDL_JoystickDetachVirtual(device);
            }
        }
        run(1);
    }

    bool running = true;

private:
    static constexpr int longestFrame = 15;

    static std::size_t findValue(const std::string& status, std::string_view key, int nth) {
        const std::string label = kiln::concat('"', key, "\": ");
        std::size_t at = status.find(label);
        for (; nth > 0 && at != std::string::npos; --nth) {
            at = status.find(label, at + 1);
        }
        return at == std::string::npos ? at : at + label.size();
    }

    std::unique_ptr<kiln::Host> host_;
    std::unique_ptr<kiln::App> app_;
};

} // namespace support
