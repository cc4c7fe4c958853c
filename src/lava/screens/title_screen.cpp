#include "lava/screens/menu_screen.h"

namespace lava {
namespace {

class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Context& context)
        : MenuScreen(context, Page::Title, context.services.host.canQuit() ? Quit + 1 : Quit) {
        menu_ = kiln::Menu::board(menu_.itemCount(), Play);
        context.challenge.reset();
        context.party.trial.reset();
        for (int seat = 0; seat < maxSeats; ++seat) {
            scene_.podium().remove(seat);
        }
    }

    void handleInput(float) override {
        for (kiln::MenuInput input : context_.input.menuInputs()) {
            input.confirm = input.confirm || input.start();
            input.back = false;
            if (const kiln::MenuEvent event = operate(input); event.kind == kiln::MenuEvent::Kind::Chosen) {
                return choose(event.item, input.device);
            }
        }
    }

private:
    enum Item { Play, Trials, Build, PlayOnline, EnterCode, Help, Adjust, Quit };

    void choose(int item, kiln::DeviceId device) {
        if (item == Adjust) {
            context_.media.settings.open();
        } else if (item != Play && item != Quit) {
            constexpr std::array screens = {ScreenId::Trials, ScreenId::Arenas, ScreenId::Online,
                                            ScreenId::Code, ScreenId::Help};
            context_.beforeCode = ScreenId::Title;
            context_.screens.go(screens[item - Trials]);
        } else if (item == Quit) {
            context_.screens.quit();
        } else if (context_.flags.withoutPeople()) {
            context_.screens.go(ScreenId::Play);
        } else {
            context_.party.join(device);
            context_.screens.go(ScreenId::Lobby);
        }
    }

    void layOut(Signs& signs) override {
        kiln::Column column({0, -22.3F}, 0.9F);
        signs.button(menu_, Play, column.next({46, 10.5F}), theme_.say("title.play"));
        // Down from Play leads to the left, which is the wider.
        for (const auto& [left, leftKey, rightKey] : {std::tuple(Trials, "title.trials", "title.build"),
                                                      {PlayOnline, "title.online", "code.heading"}}) {
            const kiln::Rect row = column.next({70, 7.2F});
            signs.button(menu_, left, partOfRow(row, 0, 0.495F), theme_.say(leftKey));
            signs.button(menu_, left + 1, partOfRow(row, 0.515F, 1), theme_.say(rightKey));
        }
        signs.button(menu_, Help, column.next({36, 5.6F}), theme_.say("title.help"));
        signs.button(menu_, Adjust, column.next({36, 5.6F}), theme_.say("settings.main"));
        if (menu_.itemCount() > Quit) {
            signs.button(menu_, Quit, column.next({22, 5}), theme_.say("title.quit"));
        }
    }

    void drawOverlay(const Area& safe) override {
        theme_.logo(safe.around({26, 26}, {84, 42}));
        theme_.prompt(theme_.say("title.pitch"), 94.5F);
    }
};

} // namespace

std::unique_ptr<kiln::Screen> createTitleScreen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace lava
