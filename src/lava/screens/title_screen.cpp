#include "lava/screens/menu_screen.h"

namespace lava {
namespace {

class TitleScreen final : public MenuScreen {
public:
    explicit TitleScreen(Context& context)
        : MenuScreen(context, Page::Title, context.services.host.canQuit() ? Quit + 1 : Quit) {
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
    enum Item { Play, Trials, PlayOnline, Help, Adjust, Quit };

    void choose(int item, kiln::DeviceId device) {
        if (item == Adjust) {
            context_.media.settings.open();
        } else if (item == Help) {
            context_.screens.go(ScreenId::Help);
        } else if (item == PlayOnline) {
            context_.screens.go(ScreenId::Online);
        } else if (item == Trials) {
            context_.screens.go(ScreenId::Trials);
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
        signs.button(menu_, Trials, column.next({42, 7.2F}), theme_.say("title.trials"));
        signs.button(menu_, PlayOnline, column.next({42, 7.2F}), theme_.say("title.online"));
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
