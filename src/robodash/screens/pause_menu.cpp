#include "robodash/screens/pause_menu.h"

#include "engine/ui/column.h"
#include "robodash/view/hud/cards.h"

namespace robodash {

bool PauseMenu::handleInput() {
    using enum kiln::MenuEvent::Kind;
    if (book_) {
        if (book_->handleInput()) {
            book_.reset();
            context_.input.usePresses();
        }
        return false;
    }
    if (std::ranges::any_of(context_.input.menuInputs(), &kiln::MenuInput::pause)) {
        return true;
    }
    const kiln::MenuEvent event = context_.operate(menu_);
    if (event.kind == Chosen && event.item == Read) {
        book_.emplace(context_);
        context_.input.usePresses();
    } else if (event.kind == Chosen && event.item == Adjust) {
        context_.media.settings.open();
    } else if (event.kind == Chosen && event.item == Restart && context_.race) {
        context_.media.confirmation.ask("give_up", event.device,
                                        [&race = context_.race] { race ? race->giveUp() : void(); });
    } else if (event.kind == Chosen && event.item == Leave && context_.race) {
        context_.askToLeaveRoom(event.device);
    } else if (event.kind == Chosen && event.item == Restart) {
        context_.media.confirmation.ask("restart", event.device,
                                        [&context = context_] { context.play(context.world); });
    } else if (event.kind == Chosen && event.item == Leave) {
        context_.media.confirmation.ask("leave", event.device, [&context = context_] { context.leave(); });
    }
    return event.kind == Back || (event.kind == Chosen && event.item == Resume);
}

void PauseMenu::tick() {
    if (book_) {
        book_->tick();
    }
}

void PauseMenu::draw() {
    if (book_) {
        return book_->draw();
    }
    const Theme& theme = context_.theme;
    const Area safe = theme.safeArea();
    theme.dim(0.65F);
    theme.label(safe.at(22, 9), theme.say("pause.heading"), {.height = 11 * safe.unit, .color = ink::hero});
    kiln::Column column(safe.at(22, 16.7F), 1.6F, safe.unit);
    theme.button(menu_, Resume, column.next({50, 10}), theme.say("pause.resume"));
    theme.button(menu_, Read, column.next({50, 7.8F}), theme.say("menu.journal"));
    theme.button(menu_, Adjust, column.next({50, 7.8F}), theme.say("settings.main"));
    theme.button(menu_, Restart, column.next({50, 7.8F}),
                 theme.say(context_.race ? "race.give_up" : "pause.restart"));
    theme.button(menu_, Leave, column.next({50, 7.8F}),
                 theme.say(context_.race ? "room.leave" : "menu.title"));
    const kiln::Rect parts = safe.around({67, 38}, {90, 52});
    theme.panel(parts, safe.unit);
    drawBuild(theme, safe, parts.grown(-3 * safe.unit), context_.run->state().player.robot.design.build);
    drawControls(safe);
    const RunRules& rules = context_.run->simulation().rules();
    const std::pmr::string seed = theme.say("menu.seed", {std::to_string(rules.seed)});
    theme.label(safe.at(50, 94),
                rules.twist == Twist::None
                    ? seed
                    : theme.say("pause.rule", {seed, theme.say(Name("rule.", nameOf(rules.twist))),
                                               theme.say(Name("rule.", nameOf(rules.twist), ".about"))}),
                {.height = 3.6F * safe.unit, .color = ink::muted, .maxWidth = 168 * safe.unit});
}

void PauseMenu::drawControls(const Area& safe) const {
    constexpr std::array<std::string_view, 7> actions = {"move",      "jump", "dash", "left_arm",
                                                         "right_arm", "swap", "down"};
    const Theme& theme = context_.theme;
    theme.panel(safe.around({50, 78.5F}, {151, 20}), safe.unit);
    float across = 14.6F;
    for (const std::string_view action : actions) {
        theme.canvas().text(safe.at(across, 73.5F), theme.say(Name("action.", action)),
                            {.height = 3.6F * safe.unit, .color = ink::gold, .maxWidth = 19 * safe.unit});
        theme.legend(action, safe.around({across, 82}, {19.5F, 11}), 5 * safe.unit);
        across += 11.8F;
    }
}

} // namespace robodash
