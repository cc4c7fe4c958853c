#include "lava/screens/lava_game.h"

#include "engine/app/headless_game.h"
#include "engine/app/screen_game.h"
#include "engine/audio/jukebox.h"
#include "lava/editor/arena_code.h"
#include "lava/match/status.h"
#include "lava/online/headless_online_game.h"
#include "lava/screens/context.h"
#include "lava/screens/dropped_file.h"
#include "lava/screens/online/online_screens.h"

namespace lava {
namespace {

constexpr std::string_view menuMusic = "assets/lava/music/menu.txt";
constexpr std::string_view victoryMusic = "assets/lava/music/victory.txt";
constexpr std::array<std::string_view, 2> playMusic = {"assets/lava/music/play_1.txt",
                                                       "assets/lava/music/play_2.txt"};
constexpr int roundsPerPiece = 3;

class LavaGame final : public kiln::ScreenGame {
public:
    LavaGame(const kiln::Services& services, const Launch& launch)
        : ScreenGame(services), context_(services, screens_, launch),
          jukebox_(services.media->audio, services.assets) {
        screens_.add(ScreenId::Title, "title", [this] { return createTitleScreen(withoutRoom()); });
        screens_.add(ScreenId::Online, "online", [this] { return createOnlineScreen(withoutRoom()); });
        screens_.add(ScreenId::Code, "code", [this] { return createCodeScreen(withoutRoom()); });
        screens_.add(ScreenId::Joining, "joining", [this] { return createJoiningScreen(withoutMatch()); });
        screens_.add(ScreenId::Room, "room", [this] { return createRoomScreen(withoutMatch()); });
        screens_.add(ScreenId::Help, "help", [this] { return createHelpScreen(withoutMatch()); });
        screens_.add(ScreenId::Lobby, "lobby", [this] { return createLobbyScreen(withoutMatch()); });
        screens_.add(ScreenId::Variants, "variants", [this] { return createVariantsScreen(withoutMatch()); });
        screens_.add(ScreenId::Wardrobe, "wardrobe", [this] { return createWardrobeScreen(withoutMatch()); });
        screens_.add(ScreenId::Trials, "trials", [this] { return createTrialsScreen(withoutMatch()); });
        screens_.add(ScreenId::Play, "play", [this] { return createPlayScreen(withNewMatch()); });
        screens_.add(ScreenId::Challenge, "challenge",
                     [this] { return createChallengeScreen(withoutRoom()); });
        screens_.add(ScreenId::Arenas, "arenas", [this] { return createArenasScreen(withoutRoom()); });
        screens_.add(ScreenId::Editor, "editor",
                     [this] { return createWorkbenchScreen(withoutMatch().withoutScene()); });
        screens_.add(ScreenId::Viewer, "viewer",
                     [this] { return createPlaybackScreen(context_.withoutScene()); });
        screens_.add(ScreenId::Results, "results", [this] {
            save();
            context_.playback.reset();
            return context_.party.trial ? createTrialResultsScreen(context_) : createResultsScreen(context_);
        });
        if (launch.online.wanted()) {
            context_.online = std::make_unique<Online>(
                context_.onlineDependencies(), launch.online.request(services.options, context_.seed));
        }
        goToFirstScreen();
        screens_.followRequests();
    }

    void handleInput(float seconds) override {
        if (context_.input.pressed(kiln::Key::Backquote)) {
            context_.world.toggleDebugView();
        }
        ScreenGame::handleInput(seconds);
    }

    void serveNetwork() override {
        if (context_.online && !screens_.leaving()) {
            context_.online->update(!context_.media.settings.isOpen());
            followRoom();
        }
        screens_.followRequests();
    }
    kiln::NetworkPhase networkPhase() const override {
        return context_.online ? networkPhaseOf(*context_.online) : kiln::NetworkPhase::Offline;
    }
    // An online match goes on under the pause menu.
    bool still() const override { return ScreenGame::still() && !context_.online; }

    void animate(float seconds, float blend) override {
        ScreenGame::animate(seconds, blend);
        context_.media.window.captureMouse(context_.wantsMouse());
        playMusicForScreen();
    }

    // In the lobby a pad can join. From then on it needs a seat.
    bool obeys(kiln::DeviceId pad) const override {
        return context_.session ? !context_.session->hasPeople() || context_.session->seatOf(pad) ||
                                      (context_.online && context_.party.has(pad))
                                : !isBesideLobby() || context_.party.has(pad);
    }
    void save() override {
        if (context_.scorekeeper) {
            context_.scorekeeper->credit();
        }
    }

    // What people have set up together is not changed under them.
    bool reloadSaves() override {
        context_.choices.reload();
        context_.progress.sync();
        context_.library.reload();
        if (context_.party.people.empty() && !context_.session && !context_.online) {
            context_.applyChoices();
        }
        return true;
    }
    // Where there are no rocks, only a wisp throws.
    bool offers(int action) const override {
        const Session& session = *context_.session;
        const std::optional<int> seat = session.seatOf(kiln::keyboardDevice);
        return static_cast<Act>(action) != Act::Throw ||
               !session.snapshot().stage->variants.has(Variant::ShoveOnly) ||
               (seat && session.state().golems[*seat].wisp);
    }
    int loads() const override {
        return ScreenGame::loads() + jukebox_.loads() + (context_.session ? context_.session->loads() : 0);
    }

    void fileDropped(const kiln::DroppedFile& file) override { takeDroppedFile(context_, file); }

    void assetsReloaded() override {
        context_.world.reloadModels();
        if (context_.session) {
            context_.session->retune(*loadTuning(context_.services.assets));
        }
    }

    int ticksPlayed() const override {
        return context_.playback  ? context_.playback->frame()
               : context_.session ? context_.session->state().tick
                                  : 0;
    }
    bool over() const override {
        return screens_.isAt(ScreenId::Results) || (context_.playback && context_.playback->over());
    }

    void describe(kiln::JsonObject& status) const override {
        ScreenGame::describe(status);
        status.integer("soundsPlayed", context_.sounds.played())
            .integer("effectsSpawned", context_.world.effects().spawned())
            .integer("feedLines", context_.feed.linesShown())
            .integer("meshesBuilt", context_.world.meshesBuilt())
            .integer("medals", context_.progress.total(Feat::Medals))
            .text("trial", context_.party.trial ? context_.party.trial->name : "");
        status.text("shareCode", shareCode());
        if (context_.online) {
            context_.online->describe(status);
        }
        if (context_.challenge) {
            status.integer("resultToBeat", context_.challenge->result);
        }
        if (context_.workbench) {
            context_.workbench->describe(status);
        }
        if (context_.playback) {
            return context_.playback->describe(status);
        }
        if (context_.session) {
            return context_.session->describe(status, context_.input.usingTouch());
        }
        const bool gathering = screens_.isAt(ScreenId::Lobby) || isBesideLobby();
        status.flag("replay", false);
        describeState({}, context_.party.mode(), gathering ? context_.party.seats() : std::vector<Seat>(),
                      context_.input.usingTouch(), status);
    }

private:
    bool isBesideLobby() const {
        return screens_.isAt(ScreenId::Variants) || screens_.isAt(ScreenId::Wardrobe) ||
               screens_.isAt(ScreenId::Room);
    }

    std::string shareCode() const {
        if (context_.online) {
            return context_.online->room().failure() ? "" : context_.online->code();
        }
        return screens_.isAt(ScreenId::Editor)    ? formatArenaCode(context_.workbench->editor.blueprint())
               : screens_.isAt(ScreenId::Results) ? context_.shareCode
                                                  : "";
    }

    void goToFirstScreen() {
        const std::optional<kiln::Code>& code = context_.launch.online.code();
        if (context_.online || !context_.typedCode.empty()) {
            screens_.go(context_.online ? ScreenId::Joining : ScreenId::Code);
        } else if (context_.launch.replay) {
            context_.watch(context_.launch.replay);
        } else if (context_.services.options.skipsMenus() || context_.party.trial) {
            context_.challenge = context_.launch.applyCode(context_.party, context_.services.assets);
            screens_.go(ScreenId::Play);
        } else if (!code || !context_.openCode(*code, kiln::keyboardDevice)) {
            screens_.go(ScreenId::Title);
        }
    }

    // In a room, its leader says whether this machine is in the lobby or in a match.
    void followRoom() {
        const Online& online = *context_.online;
        const std::shared_ptr<Session> match = online.session();
        ScreenId wanted = ScreenId::Lobby;
        if (!online.arrived() || online.room().failure()) {
            wanted = ScreenId::Joining;
        } else if (match) {
            wanted = match == context_.session && match->over() ? ScreenId::Results : ScreenId::Play;
        } else if (isBesideLobby()) {
            return;
        }
        if (wanted == ScreenId::Results && screens_.isAt(ScreenId::Viewer)) {
            return;
        }
        if (!screens_.isAt(wanted) || (wanted == ScreenId::Play && match != context_.session)) {
            screens_.go(wanted);
            context_.input.ignoreMashing();
        }
    }

    // The piece that is likely to be wanted next is made meanwhile.
    void playMusicForScreen() {
        const int round = screens_.isAt(ScreenId::Play) ? context_.session->state().round : 0;
        const int turn = context_.matchesBegun + (round > 0 ? (round - 1) / roundsPerPiece - 1 : 0);
        if (round > 0) {
            jukebox_.play(playMusic[turn % 2]);
            jukebox_.prepare(context_.session->atMatchPoint() ? victoryMusic : playMusic[(turn + 1) % 2]);
        } else {
            jukebox_.play(screens_.isAt(ScreenId::Results) ? victoryMusic : menuMusic);
            jukebox_.prepare(playMusic[turn % 2]);
        }
        jukebox_.advance();
    }

    Context& withoutMatch() {
        context_.playback.reset();
        if (context_.scorekeeper) {
            save();
            context_.scorekeeper.reset();
            if (!context_.ignoresSaves()) {
                context_.progress.applyTo(context_.party);
            }
        }
        if (const std::shared_ptr<Session> ended = std::move(context_.session); ended && !ended->online()) {
            // Pads may have changed hands during it.
            for (auto& [seat, person] : context_.party.people) {
                person = ended->seats()[seat];
                person.absence =
                    person.absence == Seat::Absence::Returned ? Seat::Absence::None : person.absence;
            }
        }
        return context_;
    }

    Context& withoutRoom() {
        context_.workbench.reset();
        if (withoutMatch().online) {
            context_.online.reset();
            context_.party.people.clear();
        }
        return context_;
    }

    SessionDesc describeNextMatch() const {
        const Party party = context_.workbench ? context_.workbench->tryOut(context_.party) : context_.party;
        const std::uint32_t seed = context_.challenge ? static_cast<std::uint32_t>(context_.challenge->seed)
                                                      : context_.seed + context_.matchesBegun;
        return party.describeSession(context_.services.assets, seed, context_.matchesBegun);
    }

    Context& withNewMatch() {
        const Party& party = withoutMatch().withoutScene().party;
        context_.session =
            context_.online ? context_.online->session() : std::make_shared<Session>(describeNextMatch());
        context_.session->startRecording();
        if (!context_.services.options.scripted() && !party.autopilot && !context_.workbench) {
            context_.scorekeeper.emplace(context_.progress, *context_.session,
                                         party.trial ? &*party.trial : nullptr);
        }
        context_.matchesBegun += 1;
        return context_;
    }

    Context context_;
    kiln::Jukebox jukebox_;
};

std::unique_ptr<kiln::Game> createHeadlessGame(const kiln::Services& services, const Launch& launch) {
    const std::uint32_t seed = launch.online.seed().value_or(services.options.seed.value_or(0));
    Party party;
    launch.match.applyTo(party);
    if (launch.online.wanted()) {
        return std::make_unique<HeadlessOnlineGame>(services, *launch.network, party,
                                                    launch.online.request(services.options, seed));
    }
    if (launch.replay) {
        return std::make_unique<kiln::HeadlessGame<Playback>>(std::make_unique<Playback>(launch.replay));
    }
    party.trial = launch.match.trial(services.assets);
    const std::optional<Challenge> challenge = launch.applyCode(party, services.assets);
    return std::make_unique<kiln::HeadlessGame<Session>>(std::make_unique<Session>(party.describeSession(
        services.assets, challenge ? static_cast<std::uint32_t>(challenge->seed) : seed)));
}

} // namespace

kiln::GameDesc describeOnlineGame(std::shared_ptr<kiln::Network> network) {
    const auto launch = std::make_shared<Launch>(Launch{.network = std::move(network)});
    return {.name = "lava",
            .title = "The Ground Is Lava!",
            .font = std::string(fontFile),
            .addFlags = [launch](kiln::Flags& table) { launch->addTo(table); },
            .checkFlags = [launch](const kiln::Options& options, const kiln::Host& host,
                                   const kiln::Log& log) { return launch->settle(options, host, log); },
            .create = [launch](const kiln::Services& services) -> std::unique_ptr<kiln::Game> {
                if (services.media == nullptr) {
                    return createHeadlessGame(services, *launch);
                }
                return std::make_unique<LavaGame>(services, *launch);
            },
            .strings = "assets/lava/strings",
            .menuSounds = "assets/lava/sounds",
            .skin = skin,
            .actions = actions(),
            .settings = ownPreferences(),
            .savedFiles = {SavedChoices::format(), Progress::format(), ArenaLibrary::format()}};
}

} // namespace lava
