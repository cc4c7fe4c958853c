#include "engine/input/controls.h"

namespace kiln {

bool Controls::test(DeviceId device, int action, bool edge) const {
    const Action& bound = bindings_.actions()[action];
    if (const Pad* pad = input_.findPad(device)) {
        return std::ranges::any_of(
            bound.buttons, [&](PadButton button) { return edge ? pad->pressed(button) : pad->held(button); });
    }
    const auto down = [&](Key key) {
        return (edge ? input_.pressed(key) : input_.held(key)) && (bound.secondPlayer || !isLent(key));
    };
    return device.isKeyboard() &&
           (std::ranges::any_of(bound.keys, down) || (edge ? touch_.pressed(action) : touch_.held(action)));
}

bool Controls::isLent(Key key) const {
    return shared_ && std::ranges::any_of(bindings_.actions(), [key](const Action& action) {
               return action.secondPlayer && std::ranges::count(action.keys, key) > 0;
           });
}

void Controls::rumble(DeviceId device, float strength, float seconds) const {
    if (rumbles_ && input_.findPad(device) != nullptr) {
        gamepads_.rumble(device.number, saturate(strength), seconds);
    }
}

} // namespace kiln
