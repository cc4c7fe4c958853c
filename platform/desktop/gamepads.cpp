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

PadState readPad(SDL_GameController* controller) {
    const auto axis = [controller](SDL_GameControllerAxis which) {
        return std::max(-1.0F, static_cast<float>(SDL_GameControllerGetAxis(controller, which)) /
                                   SDL_JOYSTICK_AXIS_MAX);
    };
    PadState state{.id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller)),
                   .leftStick = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                   .rightStick = {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)}};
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
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    DesktopGamepads(const DesktopGamepads&) = delete;
    DesktopGamepads& operator=(const DesktopGamepads&) = delete;
    ~DesktopGamepads() override {
        controllers_.clear();
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    std::span<const PadState> poll() override {
        std::erase_if(controllers_, [](const Controller& open) {
            return SDL_GameControllerGetAttached(open.get()) == SDL_FALSE;
        });
        for (int device = 0; device < SDL_NumJoysticks() && controllers_.size() < maxPads; ++device) {
            const bool known =
                SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) != nullptr;
            if (known || SDL_IsGameController(device) == SDL_FALSE) {
                continue;
            }
            if (SDL_GameController* controller = SDL_GameControllerOpen(device)) {
                controllers_.emplace_back(controller, SDL_GameControllerClose);
            }
        }
        states_.clear();
        for (const Controller& controller : controllers_) {
            states_.push_back(readPad(controller.get()));
        }
        return states_;
    }

private:
    using Controller = std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>;

    std::vector<Controller> controllers_;
    std::vector<PadState> states_;
};

} // namespace

std::unique_ptr<Gamepads> openGamepads() {
    return std::make_unique<DesktopGamepads>();
}

} // namespace kiln::desktop
