#include "robodash/screens/robodash_game.h"

#include "robodash/screens/screen.h"

namespace robodash {
namespace {

constexpr auto screenNames =
    std::to_array<std::string_view>({"title", "seed", "play", "results", "opening", "journal", "quit"});

/// One run and nothing else.
class HeadlessGame final : public kiln::Game {
public:
    HeadlessGame(const kiln::Services& services, const RunFlags& flags)
        : run_(flags.rulesFor(services.options.seed.value_or(0), *loadTuning(services.assets)), controller_,
               flags.autopilot) {}

    void tick() override { run_.tick(); }
    int ticksPlayed() const override { return run_.state().tick; }
    bool over() const override { return run_.over(); }

    void describe(kiln::JsonObject& status) const override {
        status.text("screen", screenNames[static_cast<int>(over() ? ScreenId::Results : ScreenId::Play)])
            .flag("paused", false);
        run_.describe(status);
    }

private:
    Controller controller_;
    Run run_;
};

/// Passes each frame to the current screen, and goes from one screen to the next.
class RoboDashGame final : public kiln::Game {
public:
    RoboDashGame(const kiln::Services& services, const RunFlags& flags) : context_(services, flags) {
        context_.world = World::chosen(services.options.seed.value_or(0));
        open(services.options.skipsMenus() ? ScreenId::Play : ScreenId::Title);
    }

    void handleInput(float seconds) override {
        context_.controller.read(context_.media.controls,
                                 context_.view.toWorld(context_.input.menuInputs().front().pointer));
        screen_->handleInput(seconds);
        followRequest();
    }

    void tick() override {
        screen_->tick();
        followRequest();
    }

    void animate(float seconds, float blend) override {
        context_.view.animate(screen_->paused() ? 0 : seconds, screen_->frozen() ? 1 : blend);
        context_.sounds.playMusic(programme());
    }

    void draw() override {
        context_.view.draw();
        screen_->draw();
    }

    void pause() override { screen_->pause(); }
    void save() override { context_.keepRecords(); }
    bool reloadSaves() override {
        context_.reloadSaves();
        return true;
    }
    bool playing() const override { return screen_->playing(); }
    bool offers(int action) const override {
        return static_cast<Act>(action) != Act::Swap || context_.run->state().lootInSight();
    }
    bool still() const override { return screen_->paused() && !screen_->telling(); }
    int loads() const override { return context_.loads + context_.art.loads() + context_.sounds.loads(); }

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

    bool wantsToQuit() const override { return current_ == ScreenId::Quit; }
    int ticksPlayed() const override { return context_.demonstrating ? 0 : context_.run->state().tick; }
    bool over() const override { return current_ == ScreenId::Results; }

    void describe(kiln::JsonObject& status) const override {
        const Bests& bests = context_.records.bests();
        status.text("screen", screenNames[static_cast<int>(current_)])
            .flag("paused", screen_->paused())
            .flag("ending", screen_->telling())
            .text("music", programme().now)
            .integer("memories", context_.journal.count(Journal::Shelf::Memories))
            .flag("daily", context_.daily && !context_.demonstrating)
            .integer("distanceToBeat", context_.toBeat.distance)
            .integer("bestDistance", bests.distance)
            .integer("bestScore", bests.score);
        context_.demonstrating ? Run::describeNone(status) : context_.run->describe(status);
    }

private:
    Programme programme() const {
        return context_.demonstrating ? titleProgramme : programmeOf(context_.run->simulation());
    }

    void followRequest() {
        if (const std::optional<ScreenId> next = std::exchange(context_.next, std::nullopt)) {
            open(*next);
        }
    }

    void open(ScreenId screen) {
        current_ = screen;
        context_.loads += 1;
        context_.input.usePresses();
        context_.services.log.debug("robodash", "screen: ", screenNames[static_cast<int>(screen)]);
        if (screen == ScreenId::Quit) {
            return;
        }
        screen_.reset();
        if (screen == ScreenId::Play) {
            context_.beginRun();
        } else if (screen == ScreenId::Title && !context_.demonstrating) {
            context_.beginDemonstration();
        }
        constexpr std::array creators = {createTitleScreen,   createSeedScreen,    createPlayScreen,
                                         createResultsScreen, createOpeningScreen, createJournalScreen};
        screen_ = creators[static_cast<int>(screen)](context_);
    }

    Context context_;
    ScreenId current_ = ScreenId::Title;
    std::unique_ptr<Screen> screen_;
};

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
                    return std::make_unique<HeadlessGame>(services, *flags);
                }
                return std::make_unique<RoboDashGame>(services, *flags);
            },
            .strings = "assets/robodash/strings",
            .menuSounds = "assets/robodash/sounds",
            .skin = {ink::dark, ink::slate, ink::hero, ink::cream},
            .actions = actions(),
            .savedFiles = {Records::format(), Journal::format()}};
}

} // namespace robodash
