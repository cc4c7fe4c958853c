#include "engine/core/fixed_step.h"
#include "lava/screens/screen.h"
#include "lava/view/spectator.h"

namespace lava {
namespace {

constexpr float backgroundVolume = 0.6F;

/// The logo and a Play button, over bots that fight for ever.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context)
        : context_(context), menu_(context.services.host.canQuit() ? 2 : 1),
          demonstration_(
              Party{.wins = std::numeric_limits<int>::max()}.createMatch(context.services.assets, 4)) {
        // Past the countdown, so that the first picture already has a fight in it.
        while (demonstration_->state().clock < kiln::ticksPerSecond) {
            demonstration_->tick();
        }
        context_.world.show(demonstration_->simulation(), backgroundVolume);
    }

    void handleInput(float) override {
        for (kiln::MenuInput input : context_.input.menuInputs()) {
            input.confirm = input.confirm || input.start();
            input.back = false;
            if (const kiln::MenuEvent event = context_.menus.operate(menu_, input);
                event.kind == kiln::MenuEvent::Kind::Chosen) {
                choose(event.item, input.device);
            }
        }
    }

    void tick() override {
        demonstration_->tick();
        context_.world.observeTick();
    }

    void animate(float seconds, float blend) override {
        seconds_ += seconds;
        context_.world.animate(seconds, blend);
        spectator_.advance(demonstration_->simulation(), context_.world, seconds);
    }

    void draw() override {
        const Theme& theme = context_.theme;
        const kiln::Rect screen = theme.canvas().screen();
        View view = spectator_.view(screen);
        // Tipped up, which puts the fight below the logo.
        view.camera.rotation *= kiln::facing(0, kiln::radians(6));
        context_.world.draw({&view, 1});

        const Area stage = Area::stage(screen);
        theme.canvas().gradient({screen.at(0, 0.7F), screen.size * glm::vec2(1, 0.3F)},
                                kiln::faded(ink::dark, 0), kiln::faded(ink::dark, 0.7F));
        theme.logo(stage.around({50, 22 + std::sin(seconds_ * 1.5F) * 0.5F}, {80, 40}));
        const bool canQuit = menu_.itemCount() > 1;
        theme.button(menu_, Play, stage.around({50, canQuit ? 77 : 82}, {38, 11}), theme.say("title.play"));
        if (canQuit) {
            theme.button(menu_, Quit, stage.around({50, 87.5F}, {22, 6}), theme.say("title.quit"));
        }
        theme.label(stage.at(50, 95), theme.say("title.pitch"),
                    {.height = 3.7F * stage.unit, .color = ink::cream, .maxWidth = 165 * stage.unit});
    }

private:
    enum Item { Play, Quit };

    void choose(int item, kiln::DeviceId device) {
        if (item == Quit) {
            context_.go(ScreenId::Quit);
        } else if (context_.withoutPeople) {
            context_.go(ScreenId::Play);
        } else {
            context_.party.join(device);
            context_.go(ScreenId::Lobby);
        }
    }

    Context& context_;
    kiln::Menu menu_;
    std::unique_ptr<Match> demonstration_;
    Spectator spectator_{2.6F};
    float seconds_ = 0;
};

} // namespace

std::unique_ptr<Screen> createTitleScreen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace lava
