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
                choose(event.item, input.device);
            }
        }
    }

private:
    enum Item { Play, Help, Quit };

    void choose(int item, kiln::DeviceId device) {
        if (item != Play) {
            context_.go(item == Help ? ScreenId::Help : ScreenId::Quit);
        } else if (context_.flags.withoutPeople()) {
            context_.go(ScreenId::Play);
        } else {
            context_.party.join(device);
            context_.go(ScreenId::Lobby);
        }
    }

    void layOut(Signs& signs) override {
        signs.button(menu_, Play, kiln::Rect::around({0, -11}, {46, 16}), theme_.say("title.play"));
        signs.button(menu_, Help, kiln::Rect::around({0, 3.5F}, {38, 9}), theme_.say("title.help"));
        if (menu_.itemCount() > Quit) {
            signs.button(menu_, Quit, kiln::Rect::around({0, 13.5F}, {22, 8}), theme_.say("title.quit"));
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
