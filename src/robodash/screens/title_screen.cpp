#include "robodash/screens/board.h"

namespace robodash {
namespace {

/// The logo, the ways to start and the records, over the autopilot.
class TitleScreen final : public kiln::Screen {
public:
    explicit TitleScreen(Context& context)
        : context_(context), board_(context, Items, suspended() != nullptr ? Continue : Play) {
        // In rows over the ground, which leaves the autopilot in view.
        board_.place(Book, {9.4F, 86}, {24, 8});
        board_.place(Daily, {26.5F, 86}, {32, 8});
        board_.place(Play, {50, 86}, {44, 11});
        board_.place(Seed, {73.5F, 86}, {32, 8});
        board_.place(Adjust, {90.6F, 86}, {24, 8});
        board_.place(Tinker, {11.65F, 73}, {32, 8});
        board_.place(Friends, {88.35F, 73}, {32, 8});
        if (context.services.host.canQuit()) {
            board_.place(Quit, {90.6F, 95.3F}, {24, 6.5F});
        }
        followSuspendedRuns();
        context.challenge.reset();
    }

    void handleInput(float seconds) override {
        seconds_ += seconds;
        followSuspendedRuns();
        if (const kiln::MenuEvent event = board_.operate(); event.kind == kiln::MenuEvent::Kind::Chosen) {
            choose(static_cast<Item>(event.item));
        }
    }

    void tick() override { context_.tickRun(); }

    void draw() override {
        const Theme& theme = context_.theme;
        const Area safe = theme.safeArea();
        const kiln::Rect screen = theme.canvas().screen();
        theme.canvas().gradient({screen.at(0, 0.74F), screen.size * glm::vec2(1, 0.26F)},
                                kiln::faded(ink::dark, 0), kiln::faded(ink::dark, 0.85F));
        theme.logo(safe.around({50, 20 + std::sin(seconds_ * 1.5F) * 0.5F}, {87, 34}));
        theme.label(safe.at(50, 41), theme.say("title.pitch"),
                    {.height = 4.2F * safe.unit, .color = ink::cream, .maxWidth = 150 * safe.unit});
        drawContinue(safe);
        board_.button(Book, theme.say("menu.journal"));
        board_.button(Daily, theme.say("title.daily"));
        board_.button(Play, theme.say(suspended() != nullptr ? "title.new" : "title.play"));
        board_.button(Seed, theme.say("title.seed"));
        board_.button(Adjust, theme.say("settings.main"));
        board_.button(Tinker, theme.say("menu.workshop"));
        board_.button(Friends, theme.say("title.friends"));
        board_.button(Quit, theme.say("title.quit"));
        drawOutfit(safe);
        drawRecords(safe);
    }

private:
    enum Item { Book, Daily, Play, Seed, Adjust, Quit, Tinker, Continue, OtherRun, Friends, Items };

    std::span<const SuspendedRuns::Entry> runs() const { return context_.profile.suspended.all(); }
    const SuspendedRuns::Entry* suspended() const {
        return runs().empty() ? nullptr : &runs()[turns_ % runs().size()];
    }

    // Another tab may suspend or end one at any time.
    void followSuspendedRuns() {
        runs().empty() ? board_.remove(Continue) : board_.place(Continue, {50, 71.5F}, {44, 11});
        runs().size() < 2 ? board_.remove(OtherRun) : board_.place(OtherRun, {70.8F, 73}, {26, 8});
        if (!board_.has(board_.focus())) {
            board_.setFocus(Play);
        }
    }

    void choose(Item item) {
        switch (item) {
        case Continue:
            return context_.resume(*suspended());
        case OtherRun:
            turns_ += 1;
            return;
        case Play:
            return context_.play(context_.randomWorld());
        case Friends:
            return context_.screens.go(ScreenId::Friends);
        case Adjust:
            return context_.media.settings.open();
        case Quit:
            return context_.screens.quit();
        default:
            return context_.screens.go(item == Seed    ? ScreenId::Seed
                                       : item == Daily ? ScreenId::Daily
                                       : item == Book  ? ScreenId::Journal
                                                       : ScreenId::Workshop);
        }
    }

    void drawContinue(const Area& safe) {
        const Theme& theme = context_.theme;
        const SuspendedRuns::Entry* entry = suspended();
        if (entry == nullptr) {
            return;
        }
        const Checkpoint& checkpoint = entry->run.checkpoint;
        board_.button(Continue, theme.say("title.continue"));
        board_.button(OtherRun, theme.say("title.other", {std::to_string(turns_ % runs().size() + 1),
                                                          std::to_string(runs().size())}));
        theme.label(safe.at(50, 61.5F),
                    theme.say("title.suspended",
                              {theme.say(Name("zone.", zoneNames[indexOf(zoneOf(checkpoint.section))])),
                               std::to_string(checkpoint.tally.distance)}),
                    {.height = 4 * safe.unit, .color = ink::white, .maxWidth = 90 * safe.unit});
    }

    // What Play would start with, where that is not the usual.
    void drawOutfit(const Area& safe) const {
        const Theme& theme = context_.theme;
        const Outfit outfit = context_.profile.outfit();
        kiln::TextStyle style{.height = 3.6F * safe.unit, .color = ink::white, .maxWidth = 36 * safe.unit};
        float down = 66;
        if (outfit.assists.any()) {
            theme.label(safe.at(11.65F, std::exchange(down, 61.5F)), theme.say("assists.on"), style);
        }
        if (outfit.starter != Starter::Stray) {
            style.color = colorOf(outfit.paint);
            theme.label(safe.at(11.65F, down), theme.say(Name("robot.", nameOf(outfit.starter))), style);
        }
    }

    void drawRecords(const Area& safe) const {
        const Theme& theme = context_.theme;
        const Bests& bests = context_.profile.recordsFor(context_.profile.workshop.outfit().assists).bests();
        const int today = bests.distanceOn(World::daily().track.seed);
        if (bests.distance > 0) {
            theme.label(safe.at(50, 96),
                        theme.say(today > 0 ? "title.records.daily" : "title.records",
                                  {std::to_string(bests.distance), std::to_string(bests.score),
                                   std::to_string(today)}),
                        {.height = 4 * safe.unit, .color = ink::gold});
        }
    }

    Context& context_;
    /// How often the player has asked for another of the suspended runs.
    std::size_t turns_ = 0;
    Board board_;
    float seconds_ = 0;
};

} // namespace

std::unique_ptr<kiln::Screen> createTitleScreen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace robodash
