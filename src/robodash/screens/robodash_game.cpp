#include "robodash/screens/robodash_game.h"

#include "engine/app/headless_game.h"
#include "engine/app/screen_game.h"
#include "robodash/screens/context.h"

namespace robodash {
namespace {

class RoboDashGame final : public kiln::ScreenGame {
public:
    RoboDashGame(const kiln::Services& services, const RunFlags& flags)
        : ScreenGame(services), context_(services, screens_, flags) {
        screens_.add(ScreenId::Title, "title", [this] {
            if (!context_.demonstrating) {
                context_.beginDemonstration();
            }
            context_.sawTitle = true;
            context_.profile.sync();
            context_.view.repaint(context_.profile.outfit().paint);
            return createTitleScreen(context_);
        });
        screens_.add(ScreenId::Seed, "seed", [this] { return createSeedScreen(context_); });
        screens_.add(ScreenId::Journal, "journal", [this] { return createJournalScreen(context_); });
        screens_.add(ScreenId::Workshop, "workshop", [this] { return createWorkshopScreen(context_); });
        screens_.add(ScreenId::Daily, "daily", [this] { return createDailyScreen(context_); });
        screens_.add(ScreenId::Opening, "opening", [this] { return createOpeningScreen(context_); });
        screens_.add(ScreenId::Play, "play", [this] {
            context_.beginRun();
            return createPlayScreen(context_);
        });
        screens_.add(ScreenId::Results, "results", [this] { return createResultsScreen(context_); });
        context_.world = World::chosen(flags.codeSeed.value_or(services.options.seed.value_or(0)));
        screens_.go(services.options.skipsMenus() || flags.codeSeed ? ScreenId::Play : ScreenId::Title);
        screens_.followRequests();
    }

    void handleInput(float seconds) override {
        context_.controller.read(context_.media.controls,
                                 context_.view.toWorld(context_.input.menuInputs().front().pointer));
        ScreenGame::handleInput(seconds);
    }

    float speed() const override {
        const int percent = context_.run->simulation().rules().assists.gameSpeed;
        return screen().playing() ? static_cast<float>(percent) / 100 : 1;
    }

    void animate(float seconds, float blend) override {
        context_.view.animate(screen().paused() ? 0 : seconds * speed(), screen().frozen() ? 1 : blend);
        context_.sounds.playMusic(programme());
    }

    void draw() override {
        context_.view.draw();
        ScreenGame::draw();
    }

    void save() override { context_.keepRecords(); }
    bool reloadSaves() override {
        context_.reloadSaves();
        return true;
    }
    bool offers(int action) const override {
        return static_cast<Act>(action) != Act::Swap || context_.run->state().lootInSight();
    }
    bool still() const override { return screen().paused() && !screen().inCutscene(); }
    int loads() const override {
        return ScreenGame::loads() + context_.loads + context_.art.loads() + context_.sounds.loads();
    }

    void assetsReloaded() override {
        context_.view.artReloaded();
        context_.run->retune(*loadTuning(context_.services.assets));
    }

    void fileDropped(const kiln::DroppedFile& file) override {
        context_.services.log.info("import",
                                   file.bytes ? file.name + " is not a save" : file.bytes.error().message);
        context_.media.notices.show(file.bytes ? "import.not_a_save" : "import.unreadable", {},
                                    kiln::Notices::Kind::Refusal);
    }

    int ticksPlayed() const override { return context_.demonstrating ? 0 : context_.run->state().tick; }
    bool over() const override { return screens_.isAt(ScreenId::Results); }

    void describe(kiln::JsonObject& status) const override {
        const Bests& bests = context_.records().bests();
        const Profile& profile = context_.profile;
        const Totals totals = profile.totals();
        ScreenGame::describe(status);
        status.flag("ending", screen().inCutscene())
            .text("music", programme().now)
            .integer("memories", context_.profile.journal.count(Journal::Shelf::Memories))
            .flag("daily", context_.daily && !context_.demonstrating)
            .integer("suspendedRuns", std::ssize(profile.suspended.all()))
            .integer("unlocks", static_cast<int>(unlockedBy(totals).count() - unlockedBy({}).count()))
            .integer("missionsDone", totals[Measure::Missions])
            .text("paint", nameOf(profile.outfit().paint))
            .integer("distanceToBeat", context_.toBeat.distance)
            .integer("bestDistance", bests.distance)
            .integer("bestScore", bests.score);
        context_.demonstrating ? Run::describeNone(status) : context_.run->describe(status);
    }

private:
    Programme programme() const {
        return context_.demonstrating || screens_.isAt(ScreenId::Opening) || screens_.isAt(ScreenId::Workshop)
                   ? titleProgramme
                   : programmeOf(context_.run->simulation());
    }

    Context context_;
};

std::unique_ptr<kiln::Game> createHeadlessGame(const kiln::Services& services, const RunFlags& flags) {
    const Track track = Track::of(flags.codeSeed.value_or(services.options.seed.value_or(0)));
    const RunRules rules =
        flags.applyTo({.seed = track.seed, .tuning = *loadTuning(services.assets), .twist = track.twist});
    return std::make_unique<kiln::HeadlessGame<Run>>(std::make_unique<Run>(rules, flags.autopilot));
}

} // namespace

kiln::GameDesc describeGame() {
    const auto flags = std::make_shared<RunFlags>();
    return {.name = "robodash",
            .title = "RoboDash",
            .addFlags = [flags](kiln::Flags& table) { flags->addTo(table); },
            .checkFlags = [flags](const kiln::Options& options, const kiln::Host&,
                                  const kiln::Log&) { return flags->settle(options); },
            .create = [flags](const kiln::Services& services) -> std::unique_ptr<kiln::Game> {
                if (services.media == nullptr) {
                    return createHeadlessGame(services, *flags);
                }
                return std::make_unique<RoboDashGame>(services, *flags);
            },
            .strings = "assets/robodash/strings",
            .menuSounds = "assets/robodash/sounds",
            .skin = {ink::dark, ink::slate, ink::hero, ink::cream},
            .actions = actions(),
            .savedFiles = Profile::formats()};
}

} // namespace robodash
