#include "lava/screens/pause_menu.h"

#include "engine/ui/column.h"
#include "lava/view/hud/controls_card.h"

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
        const MenuEvent event = context_.media.menuSounds.operate(menu_, input);
        const bool chosen = event.kind == MenuEvent::Kind::Chosen;
        // To go on without somebody has to be chosen.
        const bool dismissed = (input.pause || input.back) && !context_.session->waitsForPad();
        if (dismissed || (chosen && event.item == Resume)) {
            return true;
        }
        if (chosen) {
            choose(event.item, input.device);
        } else if (event.kind == MenuEvent::Kind::Adjusted) {
            context_.choices.toggleSplit();
        }
    }
    return false;
}

void PauseMenu::choose(int item, kiln::DeviceId device) {
    if (item == Adjust) {
        return context_.media.settings.open();
    }
    if (context_.online) {
        return chooseOnline(item, device);
    }
    context_.media.confirmation.ask(item == Restart ? "restart" : "leave", device,
                                    [&context = context_, item] {
                                        context.screens.go(item == Restart       ? ScreenId::Play
                                                           : context.party.trial ? ScreenId::Trials
                                                                                 : ScreenId::Lobby);
                                    });
}

void PauseMenu::chooseOnline(int item, kiln::DeviceId device) {
    if (item == Leave) {
        context_.askToLeaveRoom(device);
    } else if (context_.isGuest()) {
        context_.copyRoomCode(kiln::Sharer::Form::Code);
    } else {
        context_.media.confirmation.ask("end_match", device, [&context = context_] {
            if (context.online) {
                context.online->returnToLobby();
            }
        });
    }
}

std::string_view PauseMenu::restartLabel() const {
    return context_.theme.say(context_.isGuest()     ? context_.media.sharer.labelOf(kiln::Sharer::Form::Code)
                              : context_.online      ? "pause.end_match"
                              : context_.party.trial ? "trials.retry"
                                                     : "pause.restart");
}

void PauseMenu::draw() {
    const Theme& theme = context_.theme;
    const Area safe = Area::safeArea(theme.canvas().screen());
    theme.dim(0.62F);
    if (context_.online) {
        theme.label(safe.at(50, 10), theme.say("pause.online"),
                    {.height = 8 * safe.unit, .color = ink::gold, .maxWidth = 160 * safe.unit});
        theme.label(safe.at(50, 19), context_.online->code(),
                    {.height = 5.5F * safe.unit, .color = ink::cream});
    } else {
        theme.label(safe.at(50, 14), theme.say("pause.heading"),
                    {.height = 12 * safe.unit, .color = ink::gold});
    }
    kiln::Column column(safe.at(23, 28.5F), 3, safe.unit);
    theme.button(menu_, Resume, column.next({52, 11}),
                 theme.say(context_.session->waitsForPad() ? "pause.stand_in" : "pause.resume"));
    theme.button(menu_, Restart, column.next({52, 9}), restartLabel());
    theme.button(menu_, Adjust, column.next({52, 9}), theme.say("settings.main"));
    theme.button(menu_, Leave, column.next({52, 9}),
                 theme.say(context_.online        ? "room.leave"
                           : context_.party.trial ? "trials.all"
                                                  : "pause.leave"));
    if (menu_.itemCount() > ChooseSplit) {
        const kiln::Rect row = column.next({52, 8});
        theme.panel(row, safe.unit * 0.8F);
        theme.setting(
            menu_, ChooseSplit, row, theme.say("pause.split"),
            theme.say(context_.choices.split() == Split::Stacked ? "split.stacked" : "split.side_by_side"));
    }
    drawControlsCard(theme, safe, {67, 57}, context_.session->snapshot().stage->variants);
}

} // namespace lava
