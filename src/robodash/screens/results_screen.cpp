#include "engine/core/fixed_step.h"
#include "robodash/screens/context.h"
#include "robodash/view/hud/cards.h"

namespace robodash {
namespace {

// Long enough to see the robot burst.
constexpr int ticksBeforePanel = kiln::toTicks(0.7F);

/// How the run ended, what it came to, and one press to go again.
class ResultsScreen final : public kiln::Screen {
public:
    explicit ResultsScreen(Context& context) : context_(context), tally_(context.run->state().tally) {}

    void handleInput(float) override {
        if (ticks_ < ticksBeforePanel) {
            return context_.input.ignoreMashing();
        }
        const kiln::MenuEvent event = context_.operate(menu_);
        const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
        if (chosen && event.item == Again) {
            context_.play(context_.world.again());
        } else if (chosen && event.item == Other) {
            context_.play(isRandom() ? World::chosen(context_.world.seed) : World::random());
        } else if (chosen || context_.input.pressed(kiln::Key::Escape)) {
            // Not a pad's back button, which is also the dash that came too late.
            context_.screens.go(ScreenId::Title);
        }
    }

    void tick() override {
        context_.tickRun();
        if (++ticks_ == ticksBeforePanel && (beats(tally_.distance, context_.toBeat.distance) ||
                                             beats(tally_.score(), context_.toBeat.score))) {
            context_.sounds.playRecord();
        }
    }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area safe = theme.safeArea();
        const Player& player = context_.run->state().player;
        theme.dim(0.6F * kiln::progress(static_cast<float>(ticks_), 0, ticksBeforePanel));
        if (ticks_ < ticksBeforePanel) {
            return;
        }
        theme.label(safe.at(50, 9.5F), theme.say("results.heading"),
                    {.height = 11 * safe.unit, .color = ink::danger});
        theme.label(
            safe.at(50, 19),
            theme.say(Name("cause.", causeNames[static_cast<int>(player.killedBy.value_or(Cause{}))])),
            {.height = 5 * safe.unit, .color = ink::cream});
        // By touch the buttons are above the panels, since a thumb may still be tapping below.
        const float buttons = theme.byTouch() ? 30 : 83.5F;
        const float panels = theme.byTouch() ? 64 : 49;
        drawFigures(safe, safe.around({25.5F, panels}, {70, 48}));
        const kiln::Rect parts = safe.around({70.5F, panels}, {82, 48});
        theme.panel(parts, safe.unit);
        drawBuild(theme, safe, parts.grown(-2.5F * safe.unit), player.robot.design.build);
        theme.button(menu_, Other, safe.around({24.5F, buttons}, {34, 8.5F}),
                     theme.say(isRandom() ? "results.same" : "results.new"));
        theme.button(menu_, Again, safe.around({50, buttons}, {48, 12}), theme.say("results.again"));
        theme.button(menu_, Leave, safe.around({75.5F, buttons}, {34, 8.5F}), theme.say("menu.title"));
        // After midnight it is yesterday's, and no longer has a best of today.
        const bool daily = context_.daily == World::daily().seed;
        const Zone zone = context_.run->simulation().stage().section.zone();
        theme.label(safe.at(5.8F, 95), theme.say(Name("zone.", zoneNames[indexOf(zone)])),
                    {3.8F * safe.unit, ink::hero, kiln::Align::Left});
        theme.label(
            safe.at(93.6F, 95),
            theme.say("results.memories", {std::to_string(context_.journal.count(Journal::Shelf::Memories)),
                                           std::to_string(memoryCount)}),
            {3.8F * safe.unit, ink::gold, kiln::Align::Right});
        theme.label(safe.at(50, 95),
                    theme.say(daily ? "results.daily" : "menu.seed",
                              {std::to_string(context_.world.seed),
                               std::to_string(context_.records.bests().distanceOn(context_.world.seed))}),
                    {.height = 3.8F * safe.unit, .color = ink::cream});
    }

private:
    enum Item { Other, Again, Leave };

    bool isRandom() const { return context_.world.source == World::Source::Random; }
    bool beats(int value, int best) const { return context_.flags.setsRecords() && value > best; }

    void drawFigures(const Area& safe, const kiln::Rect& panel) const {
        struct Row {
            std::string_view name;
            std::string_view format;
            int value;
            int best;
        };
        const Theme& theme = context_.theme;
        const Bests& bests = context_.toBeat;
        theme.panel(panel, safe.unit);
        float down = 0.2F;
        for (const Row& row : {Row{"results.distance", "hud.distance", tally_.distance, bests.distance},
                               Row{"results.score", "results.number", tally_.score(), bests.score},
                               Row{"results.chain", "results.number", tally_.longestChain, bests.chain}}) {
            const bool record = beats(row.value, row.best);
            theme.canvas().text(panel.at(0.07F, down - 0.05F), theme.say(row.name),
                                {4.6F * safe.unit, ink::cream, kiln::Align::Left});
            theme.canvas().text(panel.at(0.07F, down + 0.055F),
                                theme.say(record ? "results.record" : "results.best",
                                          {theme.say(row.format, {std::to_string(row.best)})}),
                                {3.3F * safe.unit, record ? ink::gold : ink::muted, kiln::Align::Left});
            theme.canvas().text(
                panel.at(0.93F, down), theme.say(row.format, {std::to_string(row.value)}),
                {9 * safe.unit, record ? ink::gold : ink::white, kiln::Align::Right, {}, 30 * safe.unit});
            down += 0.3F;
        }
    }

    Context& context_;
    Tally tally_;
    kiln::Menu menu_ = kiln::Menu::row(Leave + 1, Again);
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createResultsScreen(Context& context) {
    return std::make_unique<ResultsScreen>(context);
}

} // namespace robodash
