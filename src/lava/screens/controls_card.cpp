#include "lava/screens/controls_card.h"

namespace lava {

void drawControlsCard(const Theme& theme, const Area& stage, glm::vec2 middle) {
    const auto at = [&](float right, float down) {
        return stage.at(middle.x, middle.y) + glm::vec2(right, down) * stage.unit;
    };
    constexpr float column = 28.5F;
    theme.panel(stage.around(middle, {92, 56}), stage.unit);
    theme.icon(Icon::Keyboard, at(0, -22), 7 * stage.unit, ink::cream);
    theme.icon(Icon::Gamepad, at(column, -22), 7 * stage.unit, ink::cream);
    float down = -14;
    const auto row = [&](std::string_view action, std::string_view keyboard, std::string_view gamepad) {
        kiln::TextStyle style{.height = 3.9F * stage.unit, .color = ink::gold, .maxWidth = 27 * stage.unit};
        theme.canvas().text(at(-column, down), theme.say(action), style);
        style.color = ink::white;
        theme.canvas().text(at(0, down), keyboard, style);
        theme.canvas().text(at(column, down), gamepad, style);
        down += 6.3F;
    };
    row("controls.move", theme.moveKeys(kiln::keyboardDevice), theme.say("controls.move.gamepad"));
    row("controls.look", theme.say("controls.look.keyboard"), theme.say("controls.look.gamepad"));
    for (const auto& [action, act] : {std::pair{"controls.jump", Act::Jump},
                                      {"action.throw", Act::Throw},
                                      {"action.shove", Act::Shove}}) {
        row(action, theme.control(kiln::keyboardDevice, act), theme.control(anyPad, act));
    }
    theme.canvas().paragraph(at(0, 19), theme.say("controls.tip"),
                             {.height = 3.3F * stage.unit,
                              .color = ink::muted,
                              .maxWidth = 84 * stage.unit,
                              .maxHeight = 9 * stage.unit});
}

} // namespace lava
