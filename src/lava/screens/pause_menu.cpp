#include "lava/screens/pause_menu.h"

namespace lava {

using kiln::MenuEvent;

// The other players go on jumping and throwing for about this long before they notice the menu.
constexpr float secondsToNotice = 0.45F;

PauseMenu::PauseMenu(Context& context, bool offersSplit, std::optional<kiln::DeviceId> opener)
    : context_(context), menu_(offersSplit ? ChooseSplit + 1 : ChooseSplit), opener_(opener) {}

bool PauseMenu::handleInput(float seconds) {
    // The press that paused must not also resume.
    if (!std::exchange(secondsOpen_, secondsOpen_.value_or(-seconds) + seconds)) {
        return false;
    }
    for (const kiln::MenuInput& input : context_.input.menuInputs()) {
        if (input.device != opener_ && secondsOpen_ < secondsToNotice) {
            continue;
        }
        const MenuEvent event = context_.menus.operate(menu_, input);
        const bool chosen = event.kind == MenuEvent::Kind::Chosen;
        if (input.pause || event.kind == MenuEvent::Kind::Back || (chosen && event.item == Resume)) {
            return true;
        }
        if (chosen) {
            context_.go(event.item == Restart ? ScreenId::Play : ScreenId::Lobby);
        } else if (event.kind == MenuEvent::Kind::Adjusted) {
            context_.settings.toggleSplit();
        }
    }
    return false;
}

void PauseMenu::draw() {
    const Theme& theme = context_.theme;
    const Area stage = Area::stage(theme.canvas().screen());
    constexpr float across = 23;
    theme.canvas().box(theme.canvas().screen(), {kiln::faded(ink::dark, 0.62F)});
    theme.label(stage.at(50, 14), theme.say("pause.heading"),
                {.height = 12 * stage.unit, .color = ink::gold});
    theme.button(menu_, Resume, stage.around({across, 35}, {52, 11}), theme.say("pause.resume"));
    theme.button(menu_, Restart, stage.around({across, 49}, {52, 9}), theme.say("pause.restart"));
    theme.button(menu_, Leave, stage.around({across, 62}, {52, 9}), theme.say("pause.leave"));
    if (menu_.itemCount() > ChooseSplit) {
        const kiln::Rect row = stage.around({across, 74.5F}, {52, 8});
        theme.panel(row, stage.unit * 0.8F);
        theme.setting(
            menu_, ChooseSplit, row, theme.say("pause.split"),
            theme.say(context_.settings.split() == Split::Stacked ? "split.stacked" : "split.side_by_side"));
    }
    drawControls(stage);
}

void PauseMenu::drawControls(const Area& stage) const {
    constexpr std::array<std::array<std::string_view, 3>, 5> rows = {{
        {"controls.move", "controls.move.keyboard", "controls.move.gamepad"},
        {"controls.look", "controls.look.keyboard", "controls.look.gamepad"},
        {"controls.jump", "controls.jump.keyboard", "controls.jump.gamepad"},
        {"controls.throw", "controls.throw.keyboard", "controls.throw.gamepad"},
        {"controls.shove", "controls.shove.keyboard", "controls.shove.gamepad"},
    }};
    constexpr std::array<float, 3> columns = {51, 67, 83};
    const Theme& theme = context_.theme;
    theme.panel(stage.around({67, 57}, {92, 56}), stage.unit);
    theme.icon(Icon::Keyboard, stage.at(columns[1], 35), 7 * stage.unit, ink::cream);
    theme.icon(Icon::Gamepad, stage.at(columns[2], 35), 7 * stage.unit, ink::cream);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            theme.canvas().text(stage.at(columns[column], 43 + 6.3F * static_cast<float>(row)),
                                theme.say(rows[row][column]),
                                {.height = 3.9F * stage.unit,
                                 .color = column == 0 ? ink::gold : ink::white,
                                 .maxWidth = 26 * stage.unit});
        }
    }
    theme.canvas().paragraph(stage.at(67, 76), theme.say("controls.tip"),
                             {.height = 3.3F * stage.unit, .color = ink::muted, .maxWidth = 84 * stage.unit});
}

} // namespace lava
