#include "robodash/screens/robodash_game.h"

#include "engine/app/headless_game.h"
#include "engine/app/screen_game.h"
#include "robodash/race/headless_race.h"
#include "robodash/screens/context.h"

namespace robodash {
namespace {

/// Of --code, which has been checked.
std::optional<Challenge> challengeOf(const Launch& launch) {
    const std::optional<kiln::Code>& code = launch.online.code();
    return code && code->kind == kiln::CodeKind::Challenge ? std::optional(*Challenge::read(*code))
                                                           : std::nullopt;
}

World firstWorld(const Launch& launch, const kiln::Options& options) {
    const std::optional<Challenge> challenge = challengeOf(launch);
    return challenge ? World::of(*challenge)
                     : World::chosen(launch.online.seed().value_or(options.seed.value_or(0)));
}

kiln::Result<> settleFlags(Launch& launch, const kiln::Options& options, const kiln::Host& host) {
    const auto check = [](const kiln::Code& code) {
        const kiln::Result<Challenge> challenge = Challenge::read(code);
        return challenge || code.kind != kiln::CodeKind::Challenge ? kiln::Result<>() : challenge.error();
    };
    const kiln::Result<> settled =
        launch.online.settle(options, host.startedByLink(), launch.network.get(), check);
    const RunFlags& run = launch.run;
    if (settled && launch.online.wanted() &&
        (run.invulnerable || run.zone || run.section || run.twist || run.starter)) {
        return kiln::Error{"a race is the same for everyone, so --zone, --section, --rule, --robot and "
                           "--invulnerable cannot be played online"};
    }
    return settled ? launch.run.settle(options) : settled;
}

class RoboDashGame final : public kiln::ScreenGame {
public:
    RoboDashGame(const kiln::Services& services, const Launch& launch)
        : ScreenGame(services), context_(services, screens_, launch) {
        screens_.add(ScreenId::Title, "title", [this] {
            withoutRoom();
            context_.sawTitle = true;
            context_.profile.sync();
            context_.view.repaint(context_.profile.outfit().paint);
            return createTitleScreen(context_);
        });
        screens_.add(ScreenId::Seed, "seed", [this] { return createSeedScreen(withoutRoom()); });
        screens_.add(ScreenId::Journal, "journal", [this] { return createJournalScreen(context_); });
        screens_.add(ScreenId::Workshop, "workshop", [this] { return createWorkshopScreen(context_); });
        screens_.add(ScreenId::Daily, "daily", [this] { return createDailyScreen(context_); });
        screens_.add(ScreenId::Opening, "opening", [this] { return createOpeningScreen(context_); });
        screens_.add(ScreenId::Play, "play", [this] {
            context_.clip.reset();
            context_.race ? context_.beginRace() : context_.beginRun();
            return createPlayScreen(context_);
        });
        screens_.add(ScreenId::Results, "results", [this] { return createResultsScreen(context_); });
        screens_.add(ScreenId::Friends, "friends", [this] { return createFriendsScreen(withoutRoom()); });
        screens_.add(ScreenId::Challenge, "challenge",
                     [this] { return createChallengeScreen(withoutRoom()); });
        screens_.add(ScreenId::Room, "room", [this] { return createRoomScreen(withoutRun()); });
        screens_.add(ScreenId::Standings, "standings", [this] { return createStandingsScreen(context_); });
        goToFirstScreen();
        screens_.followRequests();
    }

    void handleInput(float seconds) override {
        context_.controller.read(context_.media.controls,
                                 context_.view.toWorld(context_.input.menuInputs().front().pointer));
        ScreenGame::handleInput(seconds);
    }

    void serveNetwork() override {
        if (context_.race && !screens_.leaving()) {
            context_.race->update();
            followRace();
        }
        screens_.followRequests();
    }
    kiln::NetworkPhase networkPhase() const override {
        return context_.race ? context_.race->phase() : kiln::NetworkPhase::Offline;
    }

    float speed() const override {
        const int percent = context_.run->simulation().rules().assists.gameSpeed;
        return screen().playing() ? static_cast<float>(percent) / 100 : 1;
    }

    void animate(float seconds, float blend) override {
        if (context_.art.refresh(context_.services.media->window.size())) {
            context_.view.artReloaded();
        }
        context_.clip
            ? context_.view.animate(context_.clip->takeSeconds(), 1)
            : context_.view.animate(screen().paused() ? 0 : seconds * speed(), screen().frozen() ? 1 : blend);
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
        using Problem = kiln::SharedFile::Problem;
        Problem why{};
        std::optional<GhostFile> opened = file.bytes ? GhostFile::load(*file.bytes, why) : std::nullopt;
        if (opened && !context_.race && !screens_.isAt(ScreenId::Play)) {
            context_.challenge = opened->challenge;
            context_.friendsGhost = std::move(opened->ghost);
            return screens_.go(ScreenId::Challenge);
        }
        if (!opened) {
            context_.services.log.info(
                "import", file.bytes
                              ? kiln::concat(file.name, " is not a save, nor a ghost: ", kiln::describe(why))
                              : file.bytes.error().message);
        }
        context_.media.notices.show(opened                   ? "share.busy"
                                    : !file.bytes            ? "notice.unreadable"
                                    : why == Problem::NotOne ? "notice.not_a_ghost"
                                                             : keyOf(why),
                                    {}, kiln::Notices::Kind::Refusal);
    }

    int ticksPlayed() const override { return context_.demonstrating ? 0 : context_.run->state().tick; }
    bool over() const override {
        return screens_.isAt(ScreenId::Results) || (context_.race && context_.race->over());
    }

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
            .integer("distanceToBeat",
                     context_.challenge ? context_.challenge->distance : context_.toBeat.distance)
            .text("shareCode", shareCode())
            .integer("bestDistance", bests.distance)
            .integer("bestScore", bests.score);
        context_.demonstrating ? Run::describeNone(status) : context_.run->describe(status);
        if (context_.race) {
            context_.race->describe(status);
        }
    }

private:
    std::string shareCode() const {
        return context_.race && !context_.race->room().failure() ? context_.race->code()
               : screens_.isAt(ScreenId::Results)                ? context_.shareCode
                                                                 : "";
    }

    void goToFirstScreen() {
        const Launch& launch = context_.launch;
        const kiln::Options& options = context_.services.options;
        context_.challenge = challengeOf(launch);
        context_.world = firstWorld(launch, options);
        if (launch.online.wanted()) {
            context_.race = std::make_unique<Race>(
                *launch.network, context_.services,
                launch.online.request(options, options.seed.value_or(context_.randomWorld().track.seed)));
            screens_.go(ScreenId::Room);
        } else if (options.skipsMenus() || launch.online.seed()) {
            screens_.go(ScreenId::Play);
        } else {
            screens_.go(context_.challenge           ? ScreenId::Challenge
                        : context_.typedCode.empty() ? ScreenId::Title
                                                     : ScreenId::Seed);
        }
    }

    // In a room, its leader says whether there is a race.
    void followRace() {
        const Race& race = *context_.race;
        const bool inThisRace = race.arrived() && race.ownLane();
        const ScreenId wanted = !inThisRace     ? ScreenId::Room
                                : race.racing() ? ScreenId::Play
                                                : ScreenId::Standings;
        if (!screens_.isAt(wanted) || (wanted == ScreenId::Play && race.plan().heat != context_.heat)) {
            screens_.go(wanted);
            context_.input.ignoreMashing();
        }
    }

    Context& withoutRun() {
        context_.clip.reset();
        if (!context_.demonstrating) {
            context_.beginDemonstration();
        }
        return context_;
    }

    Context& withoutRoom() {
        context_.leaveRoom();
        return withoutRun();
    }

    Programme programme() const {
        return context_.demonstrating || screens_.isAt(ScreenId::Opening) || screens_.isAt(ScreenId::Workshop)
                   ? titleProgramme
                   : programmeOf(context_.run->simulation());
    }

    Context context_;
};

std::unique_ptr<kiln::Game> createHeadlessGame(const kiln::Services& services, const Launch& launch) {
    const World world = firstWorld(launch, services.options);
    if (launch.online.wanted()) {
        return std::make_unique<HeadlessRace>(services, *launch.network,
                                              launch.online.request(services.options, world.track.seed),
                                              launch.run.autopilot);
    }
    const RunRules rules = launch.run.applyTo({.seed = world.track.seed,
                                               .tuning = *loadTuning(services.assets),
                                               .starter = world.starter,
                                               .twist = world.track.twist});
    return std::make_unique<kiln::HeadlessGame<Run>>(std::make_unique<Run>(rules, launch.run.autopilot));
}

} // namespace

kiln::GameDesc describeOnlineGame(std::shared_ptr<kiln::Network> network) {
    const auto launch = std::make_shared<Launch>(Launch{.network = std::move(network)});
    return {.name = "robodash",
            .title = "RoboDash",
            .addFlags =
                [launch](kiln::Flags& table) {
                    launch->run.addTo(table);
                    launch->online.addTo(table);
                },
            .checkFlags = [launch](const kiln::Options& options, const kiln::Host& host,
                                   const kiln::Log&) { return settleFlags(*launch, options, host); },
            .create = [launch](const kiln::Services& services) -> std::unique_ptr<kiln::Game> {
                if (services.media == nullptr) {
                    return createHeadlessGame(services, *launch);
                }
                return std::make_unique<RoboDashGame>(services, *launch);
            },
            .strings = "assets/robodash/strings",
            .menuSounds = "assets/robodash/sounds",
            .skin = skin,
            .actions = actions(),
            .savedFiles = Profile::formats()};
}

} // namespace robodash
