// What SDL has to be told, or cannot tell, about pads and keys.

#include "engine/input/bindings.h"
#include "support/fakes.h"

#include <SDL.h>

namespace {

TEST(DesktopDevices, SonysPadsAreAskedToRumbleOverBluetooth) {
    const auto gamepads = support::createHost()->openGamepads();
    EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE));
    EXPECT_TRUE(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, SDL_FALSE));
}

TEST(DesktopDevices, EveryKeyThatCanBeBoundHasALabel) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    const auto window = support::createHost()->openWindow({.hidden = true, .unattended = true});
    ASSERT_TRUE(window);
    for (int number = 0; number < static_cast<int>(kiln::Key::MouseLeft); ++number) {
        if (const auto key = static_cast<kiln::Key>(number); kiln::isBindable(key)) {
            EXPECT_THAT((*window)->keyLabel(key), testing::Not(testing::AnyOf("", "?"))) << number;
        }
    }
    EXPECT_EQ((*window)->keyLabel(kiln::Key::IsoBackslash), "<");
}

} // namespace
