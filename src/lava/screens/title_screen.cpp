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
    enum Item { Play, Help, Adjust, Quit };

    void choose(int item, kiln::DeviceId device) {
        if (item == Adjust) {
            context_.media.settings.open();
        } else if (item != Play) {
            context_.go(item == Help ? ScreenId::Help : ScreenId::Quit);
        } else if (context_.flags.withoutPeople()) {
            context_.go(ScreenId::Play);
        } else {
            context_.party.join(device);
            context_.go(ScreenId::Lobby);
        }
    }

    void layOut(Signs& signs) override {
        signs.button(menu_, Play, kiln::Rect::around({0, -12.5F}, {46, 15}), theme_.say("title.play"));
        signs.button(menu_, Help, kiln::Rect::around({0, 0.2F}, {38, 7.6F}), theme_.say("title.help"));
        signs.button(menu_, Adjust, kiln::Rect::around({0, 9}, {38, 7.6F}), theme_.say("settings.main"));
        if (menu_.itemCount() > Quit) {
            signs.button(menu_, Quit, kiln::Rect::around({0, 17.4F}, {22, 6.6F}), theme_.say("title.quit"));
        }
    }

    void drawOverlay(const Area& stage) override {
        theme_.logo(stage.around({26, 26}, {84, 42}));
        theme_.prompt(theme_.say("title.pitch"), 94.5F);
    }
};

} // namespace

std::unique_ptr<Screen> createTitleScreen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace lava
