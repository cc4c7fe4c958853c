#include "engine/core/fixed_step.h"
#include "robodash/screens/board.h"
#include "robodash/screens/friends/keepsakes.h"
#include "robodash/view/hud/cards.h"
#include "robodash/view/hud/goals.h"

namespace robodash {
namespace {

// Long enough to see the robot burst.
constexpr int ticksBeforePanel = kiln::toTicks(0.7F);

/// How the run ended, what it came to, what to try for next, and one press to go again.
class ResultsScreen final : public kiln::Screen {
public:
    explicit ResultsScreen(Context& context)
        : context_(context), theme_(context.theme), tally_(context.run->state().tally),
          unlocked_(context.keeper ? context.keeper->newUnlocks() : UnlockSet()), keepsakes_(context),
          board_(context, Items, beatsFriend() ? CopyCode : Again) {
        layOut();
    }

    void handleInput(float) override {
        layOut();
        if (keepsakes_.busy()) {
            return keepsakes_.handleInput();
        }
        if (ticks_ < ticksBeforePanel) {
            return context_.input.ignoreMashing();
        }
        const kiln::MenuEvent event = board_.operate();
        const bool chosen = event.kind == kiln::MenuEvent::Kind::Chosen;
        const World& world = context_.world;
        if (chosen && event.item >= CopyCode) {
            share(event.item);
        } else if (chosen && event.item == Again) {
            context_.world = context_.nextWorld();
            leaveFor(ScreenId::Play);
        } else if (chosen && event.item == Other) {
            context_.world = isRandom() ? World{World::Source::Chosen, world.track, world.starter}
                                        : context_.randomWorld();
            leaveFor(ScreenId::Play);
        } else if (chosen || context_.input.pressed(kiln::Key::Escape)) {
            // Not a pad's back button, which is also the dash that came too late.
            leaveFor(chosen && event.item == Tinker ? ScreenId::Workshop : ScreenId::Title);
        }
    }

    void tick() override {
        if (keepsakes_.busy()) {
            return keepsakes_.tick();
        }
        context_.tickRun();
        if (++ticks_ == ticksBeforePanel &&
            (beats(tally_.distance, context_.toBeat.distance) ||
             beats(tally_.score(), context_.toBeat.score) || unlocked_.any())) {
            context_.sounds.playRecord();
        }
    }

    void draw() override {
        if (keepsakes_.busy()) {
            return keepsakes_.draw();
        }
        const Area safe = theme_.safeArea();
        const Player& player = context_.run->state().player;
        theme_.dim(0.6F * kiln::progress(static_cast<float>(ticks_), 0, ticksBeforePanel));
        if (ticks_ < ticksBeforePanel) {
            return;
        }
        layOut();
        theme_.label(safe.at(50, 7), theme_.say(beatsFriend() ? "challenge.beaten" : "results.heading"),
                     {.height = (beatsFriend() ? 8 : 9.5F) * safe.unit,
                      .color = beatsFriend() ? ink::gold : ink::danger,
                      .maxWidth = 76 * safe.unit});
        theme_.label(
            safe.at(50, 15),
            theme_.say(Name("cause.", causeNames[static_cast<int>(player.killedBy.value_or(Cause{}))])),
            {.height = 4.4F * safe.unit, .color = ink::cream, .maxWidth = 76 * safe.unit});
        drawFigures(safe, safe.around({25.5F, panelsDown_}, {70, 40}));
        const kiln::Rect parts = safe.around({70.5F, panelsDown_}, {82, 40});
        theme_.panel(parts, safe.unit);
        drawBuild(theme_, safe, parts.grown(-2 * safe.unit), player.robot.design.build);
        drawGoal(safe);
        board_.button(Other, theme_.say(isRandom() ? "results.same" : "results.new"));
        board_.button(Again, theme_.say("results.again"));
        board_.button(Leave, theme_.say("menu.title"));
        board_.button(Tinker, theme_.say("menu.workshop"));
        const kiln::Sharer& sharer = context_.media.sharer;
        board_.button(CopyCode, theme_.say(sharer.labelOf(
                                    Form::Code, context_.challenge ? "share.answer" : "share.challenge")));
        board_.button(CopyLink, theme_.say(sharer.labelOf(Form::Link)));
        board_.button(Picture, theme_.say("share.picture"));
        board_.button(Clip, theme_.say("share.clip"));
        board_.button(SaveGhost, theme_.say("results.ghost"));
        drawFooter(safe);
    }

private:
    using Form = kiln::Sharer::Form;
    enum Item { Other, Again, Leave, Tinker, CopyCode, CopyLink, Picture, Clip, SaveGhost, Items };

    bool beatsFriend() const { return context_.challenge && tally_.distance > context_.challenge->distance; }

    void share(int item) {
        if (item == Picture) {
            keepsakes_.savePicture();
        } else if (item == Clip) {
            keepsakes_.saveClip();
        } else if (item == SaveGhost) {
            keepsakes_.saveGhost();
        } else {
            keepsakes_.copyChallenge(item == CopyCode ? Form::Code : Form::Link);
        }
    }

    bool isRandom() const { return context_.world.source == World::Source::Random; }
    bool beats(int value, int best) const { return context_.keeper && value > best; }

    // By touch the buttons are above the panels, since a thumb may still be tapping below.
    void layOut() {
        const float buttons = theme_.byTouch() ? 26 : 85;
        goalDown_ = theme_.byTouch() ? 42 : 69;
        panelsDown_ = theme_.byTouch() ? 71.5F : 39.5F;
        board_.place(Other, {24.5F, buttons}, {34, 8.5F});
        board_.place(Again, {50, buttons}, {48, 11.5F});
        board_.place(Leave, {75.5F, buttons}, {34, 8.5F});
        board_.place(Tinker, {15.3F, goalDown_}, {28, 8.5F});
        const bool links = context_.media.sharer.offersLink();
        board_.place(CopyCode, {14.5F, 5.3F}, {45, 7});
        board_.place(Clip, {85.5F, 5.3F}, {45, 7});
        board_.place(Picture, {85.5F, 14}, {45, 7});
        if (links) {
            board_.place(CopyLink, {7.9F, 14}, {21.5F, 7});
        }
        if (keepsakes_.hasGhost()) {
            board_.place(SaveGhost, {links ? 21.1F : 14.5F, 14}, {links ? 21.5F : 45, 7});
        }
    }

    // The opening waits until the player has had a run, unless a link has skipped the menus.
    void leaveFor(ScreenId next) {
        const bool toldYet = context_.profile.journal.has(Scene::Opening) || !context_.sawTitle;
        context_.afterOpening = next;
        context_.screens.go(toldYet ? next : ScreenId::Opening);
    }

    void drawFigures(const Area& safe, const kiln::Rect& panel) const {
        struct Row {
            std::string_view name;
            std::string_view format;
            int value;
            int best;
        };
        const Bests& bests = context_.toBeat;
        const bool assisted = context_.run->simulation().rules().assists.any();
        theme_.panel(panel, safe.unit);
        float down = 0.19F;
        for (const Row& row : {Row{"results.distance", "hud.distance", tally_.distance, bests.distance},
                               Row{"results.score", "results.number", tally_.score(), bests.score},
                               Row{"results.chain", "results.number", tally_.longestChain, bests.chain}}) {
            const bool record = beats(row.value, row.best);
            theme_.canvas().text(panel.at(0.06F, down - 0.055F), theme_.say(row.name),
                                 {4.3F * safe.unit, ink::cream, kiln::Align::Left});
            theme_.canvas().text(
                panel.at(0.06F, down + 0.06F),
                context_.challenge && row.name == "results.distance"
                    ? theme_.say("challenge.flag", {std::to_string(context_.challenge->distance)})
                    : theme_.say(
                          Name(record ? "results.record" : "results.best", assisted ? ".assisted" : ""),
                          {theme_.say(row.format, {std::to_string(row.best)})}),
                {3.2F * safe.unit, record ? ink::gold : ink::muted, kiln::Align::Left, {}, 33 * safe.unit});
            theme_.canvas().text(
                panel.at(0.94F, down), theme_.say(row.format, {std::to_string(row.value)}),
                {8 * safe.unit, record ? ink::gold : ink::white, kiln::Align::Right, {}, 28 * safe.unit});
            down += 0.31F;
        }
    }

    void drawGoal(const Area& safe) const {
        const Totals totals = context_.profile.totals();
        const Unlock next = nextUnlock(totals);
        const Workshop& workshop = context_.profile.workshop;
        const auto heading = [&](float across, std::string_view text, glm::vec4 color) {
            theme_.canvas().text(safe.at(across, goalDown_ - 4), text,
                                 {3.9F * safe.unit, color, kiln::Align::Left, {}, 57 * safe.unit});
        };
        theme_.panel(safe.around({49.7F, goalDown_}, {156, 16}), safe.unit,
                     unlocked_.any() ? ink::gold : ink::slate);
        heading(59.7F, theme_.say("results.next", {describe(theme_, next)}), ink::hero);
        drawProgress(theme_, safe.around({75.8F, goalDown_ + 2.7F}, {57, 6.2F}), describe(theme_, next.goal),
                     totals[next.goal.measure], next.goal.target);
        if (unlocked_.any()) {
            heading(25.3F, theme_.say("results.unlocked"), ink::good);
            drawUnlocked(safe);
        } else if (!workshop.activeMissions().empty()) {
            const int place = std::ranges::max(workshop.activeMissions(), {}, [&](int mission) {
                return 1000 * workshop.progressOf(mission) / missions[mission].target;
            });
            heading(25.3F, theme_.say("results.mission"), ink::hero);
            drawProgress(theme_, safe.around({41.3F, goalDown_ + 2.7F}, {57, 6.2F}),
                         describe(theme_, missions[place]), workshop.progressOf(place),
                         missions[place].target);
        }
    }

    // Several take turns.
    void drawUnlocked(const Area& safe) const {
        std::size_t turn = static_cast<std::size_t>(ticks_ / kiln::toTicks(2)) % unlocked_.count();
        for (std::size_t place = 0; place < unlocks.size(); ++place) {
            if (unlocked_[place] && turn-- == 0) {
                theme_.canvas().text(safe.at(25.3F, goalDown_ + 2.7F), describe(theme_, unlocks[place]),
                                     {6 * safe.unit, ink::gold, kiln::Align::Left, {}, 57 * safe.unit});
            }
        }
    }

    void drawFooter(const Area& safe) const {
        const std::uint32_t seed = context_.world.track.seed;
        // After midnight it is yesterday's, and no longer has a best of today.
        const bool daily = context_.daily && seed == World::daily().track.seed;
        const int today = context_.records().bests().distanceOn(seed);
        const Zone zone = context_.run->simulation().stage().section.zone();
        const std::pmr::string middle =
            theme_.say(daily ? "results.daily" : "menu.seed", {std::to_string(seed), std::to_string(today)});
        const float height = 3.6F * safe.unit;
        theme_.label(safe.at(5.8F, 96), theme_.say(Name("zone.", zoneNames[indexOf(zone)])),
                     {height, ink::hero, kiln::Align::Left, {}, 36 * safe.unit});
        theme_.label(safe.at(93.6F, 96),
                     theme_.say("results.memories",
                                {std::to_string(context_.profile.journal.count(Journal::Shelf::Memories)),
                                 std::to_string(memoryCount)}),
                     {height, ink::gold, kiln::Align::Right});
        theme_.label(safe.at(50, 96), middle,
                     {.height = height, .color = ink::cream, .maxWidth = 76 * safe.unit});
        if (const Medal medal = medalFor(today); daily && medal != Medal::None) {
            theme_.medal(medal, safe.at(92, theme_.byTouch() ? 26 : 85), 13 * safe.unit, true);
        }
    }

    Context& context_;
    const Theme& theme_;
    Tally tally_;
    UnlockSet unlocked_;
    Keepsakes keepsakes_;
    Board board_;
    /// In percent of the safe area.
    float goalDown_ = 0;
    float panelsDown_ = 0;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createResultsScreen(Context& context) {
    return std::make_unique<ResultsScreen>(context);
}

} // namespace robodash
