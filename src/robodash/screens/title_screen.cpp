#include "robodash/screens/context.h"

namespace robodash {
namespace {

/// The logo, the ways to start and the records, over the autopilot.
class TitleScreen final : public kiln::Screen {
public:
    explicit TitleScreen(Context& context)
        : context_(context), menu_(kiln::Menu::row(context.services.host.canQuit() ? Quit + 1 : Quit, Play)) {
    }

    void handleInput(float seconds) override {
        seconds_ += seconds;
        const kiln::MenuEvent event = context_.operate(menu_);
        if (event.kind != kiln::MenuEvent::Kind::Chosen) {
            return;
        }
        if (event.item == Play || event.item == Daily) {
            context_.play(event.item == Daily ? World::daily() : World::random());
        } else if (event.item == Adjust) {
            context_.media.settings.open();
        } else if (event.item == Quit) {
            context_.screens.quit();
        } else {
            context_.screens.go(event.item == Seed ? ScreenId::Seed : ScreenId::Journal);
        }
    }

    void tick() override { context_.tickRun(); }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area safe = theme.safeArea();
        const kiln::Rect screen = theme.canvas().screen();
        theme.canvas().gradient({screen.at(0, 0.72F), screen.size * glm::vec2(1, 0.28F)},
                                kiln::faded(ink::dark, 0), kiln::faded(ink::dark, 0.85F));
        theme.logo(safe.around({50, 20 + std::sin(seconds_ * 1.5F) * 0.5F}, {87, 34}));
        theme.label(safe.at(50, 41), theme.say("title.pitch"),
                    {.height = 4.2F * safe.unit, .color = ink::cream, .maxWidth = 150 * safe.unit});
        // In a row over the ground, which leaves the autopilot in view.
        theme.button(menu_, Book, safe.around({9.4F, 85}, {24, 8}), theme.say("menu.journal"));
        theme.button(menu_, Daily, safe.around({26.5F, 85}, {32, 8}), theme.say("title.daily"));
        theme.button(menu_, Play, safe.around({50, 85}, {44, 12}), theme.say("title.play"));
        theme.button(menu_, Seed, safe.around({73.5F, 85}, {32, 8}), theme.say("title.seed"));
        theme.button(menu_, Adjust, safe.around({90.6F, 85}, {24, 8}), theme.say("settings.main"));
        if (menu_.itemCount() > Quit) {
            theme.button(menu_, Quit, safe.around({90.6F, 94.5F}, {24, 6.5F}), theme.say("title.quit"));
        }
        drawRecords(safe);
    }

private:
    enum Item { Book, Daily, Play, Seed, Adjust, Quit };

    void drawRecords(const Area& safe) const {
        const Theme& theme = context_.theme;
        const Bests& bests = context_.records.bests();
        const int today = bests.distanceOn(World::daily().seed);
        if (bests.distance > 0) {
            theme.label(safe.at(50, 95.5F),
                        theme.say(today > 0 ? "title.records.daily" : "title.records",
                                  {std::to_string(bests.distance), std::to_string(bests.score),
                                   std::to_string(today)}),
                        {.height = 4 * safe.unit, .color = ink::gold});
        }
    }

    Context& context_;
    kiln::Menu menu_;
    float seconds_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createTitleScreen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace robodash
