#include "lava/screens/pause_menu.h"

#include "lava/screens/controls_card.h"

namespace lava {

using kiln::MenuEvent;

// The other players go on jumping and throwing for about this long before they notice the menu.
constexpr float secondsToNotice = 0.45F;

PauseMenu::PauseMenu(Context& context, bool offersSplit, std::optional<kiln::DeviceId> opener)
    : context_(context), menu_(offersSplit ? ChooseSplit + 1 : ChooseSplit), opener_(opener) {}

bool PauseMenu::handleInput(float seconds) {
    secondsOpen_ += seconds;
    for (const kiln::MenuInput& input : context_.input.menuInputs()) {
        if (input.device != opener_ && secondsOpen_ < secondsToNotice) {
            if (input.confirm || input.back) {
                context_.input.ignoreMashing();
            }
            continue;
        }
        const MenuEvent event = context_.menus.operate(menu_, input);
        const bool chosen = event.kind == MenuEvent::Kind::Chosen;
        // To go on without somebody has to be chosen.
        const bool dismissed = (input.pause || input.back) && !context_.match->waitsForPad();
        if (dismissed || (chosen && event.item == Resume)) {
            return true;
        }
        if (chosen) {
            choose(event.item, input.device);
        } else if (event.kind == MenuEvent::Kind::Adjusted) {
            context_.settings.toggleSplit();
        }
    }
    return false;
}

void PauseMenu::choose(int item, kiln::DeviceId device) {
    if (item == Adjust) {
        return context_.media.settings.open();
    }
    context_.media.confirmation.ask(
        item == Restart ? "restart" : "leave", device,
        [&context = context_, item] { context.go(item == Restart ? ScreenId::Play : ScreenId::Lobby); });
}

void PauseMenu::draw() {
    const Theme& theme = context_.theme;
    const Area stage = Area::stage(theme.canvas().screen());
    constexpr float across = 23;
    theme.canvas().box(theme.canvas().screen(), {kiln::faded(ink::dark, 0.62F)});
    theme.label(stage.at(50, 14), theme.say("pause.heading"),
                {.height = 12 * stage.unit, .color = ink::gold});
    theme.button(menu_, Resume, stage.around({across, 34}, {52, 11}),
                 theme.say(context_.match->waitsForPad() ? "pause.stand_in" : "pause.resume"));
    theme.button(menu_, Restart, stage.around({across, 47}, {52, 9}), theme.say("pause.restart"));
    theme.button(menu_, Leave, stage.around({across, 71}, {52, 9}), theme.say("pause.leave"));
    theme.button(menu_, Adjust, stage.around({across, 59}, {52, 9}), theme.say("settings.main"));
    if (menu_.itemCount() > ChooseSplit) {
        const kiln::Rect row = stage.around({across, 82.5F}, {52, 8});
        theme.panel(row, stage.unit * 0.8F);
        theme.setting(
            menu_, ChooseSplit, row, theme.say("pause.split"),
            theme.say(context_.settings.split() == Split::Stacked ? "split.stacked" : "split.side_by_side"));
    }
    drawControlsCard(theme, stage, {67, 57}, context_.match->simulation().rules().variants);
}

} // namespace lava
