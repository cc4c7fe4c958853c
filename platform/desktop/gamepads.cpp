#include "engine/core/hash.h"
#include "platform/desktop/desktop.h"

#include <SDL.h>

namespace kiln::desktop {
namespace {

// In the order of PadButton. SDL has the triggers as axes.
constexpr std::array<SDL_GameControllerButton, padButtonCount> sdlButtons = {
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_INVALID,
    SDL_CONTROLLER_BUTTON_INVALID,
    SDL_CONTROLLER_BUTTON_BACK,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_LEFTSTICK,
    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

std::uint32_t portOf(SDL_Joystick* joystick) {
    const char* serial = SDL_JoystickGetSerial(joystick);
    const char* place = serial != nullptr ? serial : SDL_JoystickPath(joystick);
    return place != nullptr ? static_cast<std::uint32_t>(Hasher().add(std::string_view(place)).value()) : 0;
}

// Each hat follows the buttons as four more.
RawPad readRaw(SDL_Joystick* joystick, bool standard) {
    const char* name = SDL_JoystickName(joystick);
    const int buttons = std::max(SDL_JoystickNumButtons(joystick), 0);
    RawPad raw{.name = name != nullptr ? name : "",
               .vendor = SDL_JoystickGetVendor(joystick),
               .product = SDL_JoystickGetProduct(joystick),
               .standard = standard,
               .buttonCount =
                   std::min(buttons + 4 * std::max(SDL_JoystickNumHats(joystick), 0), RawPad::maxButtons),
               .axisCount = std::clamp(SDL_JoystickNumAxes(joystick), 0, RawPad::maxAxes),
               .port = portOf(joystick)};
    constexpr std::array hatWays = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    for (int button = 0; button < raw.buttonCount; ++button) {
        const int extra = button - buttons;
        const int down = extra < 0 ? SDL_JoystickGetButton(joystick, button)
                                   : SDL_JoystickGetHat(joystick, extra / 4) & hatWays[extra % 4];
        raw.buttons[button] = down != 0 ? 1 : 0;
    }
    for (int axis = 0; axis < raw.axisCount; ++axis) {
        raw.axes[axis] =
            std::max(-1.0F, static_cast<float>(SDL_JoystickGetAxis(joystick, axis)) / SDL_JOYSTICK_AXIS_MAX);
    }
    return raw;
}

PadState readPad(SDL_Joystick* joystick, SDL_GameController* controller) {
    const SDL_JoystickID id = SDL_JoystickInstanceID(joystick);
    if (controller == nullptr) {
        return {.id = id, .raw = readRaw(joystick, false)};
    }
    const auto axis = [controller](SDL_GameControllerAxis which) {
        return std::max(-1.0F, static_cast<float>(SDL_GameControllerGetAxis(controller, which)) /
                                   SDL_JOYSTICK_AXIS_MAX);
    };
    PadState state{
        .id = id,
        .leftStick = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
        .rightStick = {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)},
        .hasRightStick = SDL_GameControllerHasAxis(controller, SDL_CONTROLLER_AXIS_RIGHTX) == SDL_TRUE,
        .hasTriggers = SDL_GameControllerHasAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) == SDL_TRUE,
        .raw = readRaw(joystick, true)};
    for (int button = 0; button < padButtonCount; ++button) {
        if (sdlButtons[button] != SDL_CONTROLLER_BUTTON_INVALID) {
            state.buttons[button] = SDL_GameControllerGetButton(controller, sdlButtons[button]);
        }
    }
    state.buttons[static_cast<int>(PadButton::LeftTrigger)] = axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    state.buttons[static_cast<int>(PadButton::RightTrigger)] = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    return state;
}

class DesktopGamepads final : public Gamepads {
public:
    DesktopGamepads() {
        // By position, so that south is south on Nintendo's pads too.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        // Over Bluetooth, Sony's pads rumble only in a mode that SDL has to be asked for.
        SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    DesktopGamepads(const DesktopGamepads&) = delete;
    DesktopGamepads& operator=(const DesktopGamepads&) = delete;
    ~DesktopGamepads() override {
        devices_.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    std::span<const PadState> poll() override {
        std::erase_if(devices_, [](const Device& open) {
            return SDL_JoystickGetAttached(open.joystick.get()) == SDL_FALSE;
        });
        for (int index = 0; index < SDL_NumJoysticks() && devices_.size() < maxPads; ++index) {
            if (find(SDL_JoystickGetDeviceInstanceID(index)) != nullptr) {
                continue;
            }
            if (SDL_Joystick* joystick = SDL_JoystickOpen(index)) {
                devices_.push_back(
                    {{joystick, SDL_JoystickClose},
                     {SDL_IsGameController(index) == SDL_TRUE ? SDL_GameControllerOpen(index) : nullptr,
                      SDL_GameControllerClose}});
            }
        }
        states_.clear();
        for (const Device& device : devices_) {
            states_.push_back(readPad(device.joystick.get(), device.controller.get()));
        }
        return states_;
    }

    void rumble(int id, float strength, float seconds) override {
        if (SDL_Joystick* joystick = find(id)) {
            SDL_JoystickRumble(joystick, static_cast<Uint16>(strength * strength * UINT16_MAX),
                               static_cast<Uint16>(strength * UINT16_MAX),
                               static_cast<Uint32>(seconds * 1000));
        }
    }

private:
    struct Device {
        std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> joystick;
        /// Null if SDL does not know its layout.
        std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller;
    };

    SDL_Joystick* find(SDL_JoystickID id) const {
        const auto found = std::ranges::find(
            devices_, id, [](const Device& open) { return SDL_JoystickInstanceID(open.joystick.get()); });
        return found == devices_.end() ? nullptr : found->joystick.get();
    }

    std::vector<Device> devices_;
    std::vector<PadState> states_;
};

} // namespace

std::unique_ptr<Gamepads> openGamepads() {
    return std::make_unique<DesktopGamepads>();
}

} // namespace kiln::desktop
