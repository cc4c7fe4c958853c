#include "robodash/screens/screen.h"

namespace robodash {
namespace {

/// The logo, the ways to start and the records, over the autopilot.
class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& context)
        : context_(context), menu_(context.services.host.canQuit() ? Quit + 1 : Quit) {}

    void handleInput(float seconds) override {
        seconds_ += seconds;
        const kiln::MenuEvent event = context_.operate(menu_);
        if (event.kind != kiln::MenuEvent::Kind::Chosen) {
            return;
        }
        if (event.item == Play || event.item == Daily) {
            context_.play(event.item == Daily ? World::daily() : World::random());
        } else {
            context_.go(event.item == Seed ? ScreenId::Seed : ScreenId::Quit);
        }
    }

    void tick() override { context_.tickRun(); }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area stage = theme.stage();
        const kiln::Rect screen = theme.canvas().screen();
        theme.canvas().gradient({screen.at(0, 0.72F), screen.size * glm::vec2(1, 0.28F)},
                                kiln::faded(ink::dark, 0), kiln::faded(ink::dark, 0.85F));
        theme.logo(stage.around({50, 21 + std::sin(seconds_ * 1.5F) * 0.5F}, {92, 36}));
        theme.button(menu_, Play, stage.around({82, 56}, {44, 12}), theme.say("title.play"));
        theme.button(menu_, Daily, stage.around({82, 68.5F}, {38, 7.5F}), theme.say("title.daily"));
        theme.button(menu_, Seed, stage.around({82, 78}, {38, 7.5F}), theme.say("title.seed"));
        if (menu_.itemCount() > Quit) {
            theme.button(menu_, Quit, stage.around({82, 87.5F}, {38, 7.5F}), theme.say("title.quit"));
        }
        theme.label(stage.at(4, 93), theme.say("title.pitch"),
                    {4 * stage.unit, ink::cream, kiln::Align::Left, {}, 110 * stage.unit});
        drawRecords(stage);
    }

private:
    enum Item { Play, Daily, Seed, Quit };

    void drawRecords(const Area& stage) const {
        const Theme& theme = context_.theme;
        const Bests& bests = context_.records.bests();
        const int today = bests.distanceOn(World::daily().seed);
        if (bests.distance > 0) {
            theme.icon("icon.flag", stage.at(5.5F, 85), 6 * stage.unit);
            theme.label(stage.at(8, 85),
                        theme.say(today > 0 ? "title.records.daily" : "title.records",
                                  {std::to_string(bests.distance), std::to_string(bests.score),
                                   std::to_string(today)}),
                        {4.4F * stage.unit, ink::gold, kiln::Align::Left, {}, 100 * stage.unit});
        }
    }

    Context& context_;
    kiln::Menu menu_;
    float seconds_ = 0;
};

} // namespace

std::unique_ptr<Screen> createTitleScreen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace robodash
