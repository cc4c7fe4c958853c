#include "lava/match/actions.h"

namespace lava {

std::vector<kiln::Action> actions() {
    using kiln::Key;
    using kiln::PadButton;
    const auto second = [](std::string_view name, Key key) {
        return kiln::Action{.name = name, .keys = {key}, .secondPlayer = true};
    };
    return {{"forward", {Key::W, Key::Up}},
            {"back", {Key::S, Key::Down}},
            {"left", {Key::A, Key::Left}},
            {"right", {Key::D, Key::Right}},
            {"jump", {Key::Space}, {PadButton::South, PadButton::LeftShoulder}, glm::vec2(13, 13)},
            {"throw", {Key::MouseLeft}, {PadButton::RightTrigger}, glm::vec2(31, 29)},
            {"shove", {Key::MouseRight}, {PadButton::LeftTrigger}, glm::vec2(12, 41)},
            second("second_forward", Key::Up),
            second("second_back", Key::Down),
            second("second_left", Key::Left),
            second("second_right", Key::Right),
            second("second_jump", Key::Slash),
            second("second_throw", Key::Period),
            second("second_shove", Key::Comma)};
}

std::vector<kiln::Preference> ownPreferences() {
    using namespace preference;
    return {sensitivity, invert, aimAssist, fieldOfView, bob};
}

} // namespace lava
