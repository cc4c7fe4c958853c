#include "lava/screens/lava_game.h"

#include "engine/app/headless_game.h"
#include "engine/app/screen_game.h"
#include "engine/audio/jukebox.h"
#include "lava/match/status.h"
#include "lava/screens/context.h"
#include "lava/screens/dropped_arena.h"

#include <random>

namespace lava {
namespace {

constexpr std::string_view menuMusic = "assets/lava/music/menu.txt";
constexpr std::string_view victoryMusic = "assets/lava/music/victory.txt";
constexpr std::array<std::string_view, 2> playMusic = {"assets/lava/music/play_1.txt",
                                                       "assets/lava/music/play_2.txt"};
constexpr int roundsPerPiece = 3;

class LavaGame final : public kiln::ScreenGame {
public:
    LavaGame(const kiln::Services& services, const MatchFlags& flags)
        : ScreenGame(services), context_(services, screens_, flags),
          jukebox_(services.media->audio, services.assets),
          seed_(services.options.skipsMenus() ? services.options.seed.value_or(0) : std::random_device()()) {
        screens_.add(ScreenId::Title, "title", [this] { return createTitleScreen(withoutMatch()); });
        screens_.add(ScreenId::Help, "help", [this] { return createHelpScreen(withoutMatch()); });
        screens_.add(ScreenId::Lobby, "lobby", [this] { return createLobbyScreen(withoutMatch()); });
        screens_.add(ScreenId::Variants, "variants", [this] { return createVariantsScreen(withoutMatch()); });
        screens_.add(ScreenId::Wardrobe, "wardrobe", [this] { return createWardrobeScreen(withoutMatch()); });
        screens_.add(ScreenId::Trials, "trials", [this] { return createTrialsScreen(withoutMatch()); });
        screens_.add(ScreenId::Play, "play", [this] { return createPlayScreen(withNewMatch()); });
        screens_.add(ScreenId::Results, "results", [this] {
            save();
            return context_.party.trial ? createTrialResultsScreen(context_) : createResultsScreen(context_);
        });
        screens_.go(services.options.skipsMenus() || context_.party.trial ? ScreenId::Play : ScreenId::Title);
        screens_.followRequests();
    }

    void handleInput(float seconds) override {
        if (context_.input.pressed(kiln::Key::Backquote)) {
            context_.world.toggleDebugView();
        }
        ScreenGame::handleInput(seconds);
    }

    void animate(float seconds, float blend) override {
        ScreenGame::animate(seconds, blend);
        context_.media.window.captureMouse(context_.wantsMouse());
        playMusicForScreen();
    }

    // In the lobby a pad can join. From then on it needs a seat.
    bool obeys(kiln::DeviceId pad) const override {
        return context_.session ? !context_.session->hasPeople() || context_.session->seatOf(pad)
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
        if (context_.party.people.empty() && !context_.session) {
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

    void fileDropped(const kiln::DroppedFile& file) override { takeDroppedArena(context_, file); }

    void assetsReloaded() override {
        context_.world.reloadModels();
        if (context_.session) {
            context_.session->retune(*loadTuning(context_.services.assets));
        }
    }

    int ticksPlayed() const override { return context_.session ? context_.session->state().tick : 0; }
    bool over() const override { return screens_.isAt(ScreenId::Results); }

    void describe(kiln::JsonObject& status) const override {
        ScreenGame::describe(status);
        status.integer("soundsPlayed", context_.sounds.played())
            .integer("effectsSpawned", context_.world.effects().spawned())
            .integer("feedLines", context_.feed.linesShown())
            .integer("meshesBuilt", context_.world.meshesBuilt())
            .integer("medals", context_.progress.total(Feat::Medals))
            .text("trial", context_.party.trial ? context_.party.trial->name : "");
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
        return screens_.isAt(ScreenId::Variants) || screens_.isAt(ScreenId::Wardrobe);
    }

    // The piece that is likely to be wanted next is made meanwhile.
    void playMusicForScreen() {
        const int round = screens_.isAt(ScreenId::Play) ? context_.session->state().round : 0;
        const int turn = matchesBegun_ + (round > 0 ? (round - 1) / roundsPerPiece - 1 : 0);
        if (round > 0) {
            jukebox_.play(playMusic[turn % 2]);
            jukebox_.prepare(context_.session->atMatchPoint() ? victoryMusic : playMusic[(turn + 1) % 2]);
        } else {
            jukebox_.play(over() ? victoryMusic : menuMusic);
            jukebox_.prepare(playMusic[turn % 2]);
        }
        jukebox_.advance();
    }

    Context& withoutMatch() {
        if (context_.scorekeeper) {
            save();
            context_.scorekeeper.reset();
            if (!context_.services.options.skipsMenus()) {
                context_.progress.applyTo(context_.party);
            }
        }
        if (const std::unique_ptr<Session> ended = std::move(context_.session)) {
            // Pads may have changed hands during it.
            for (auto& [seat, person] : context_.party.people) {
                person = ended->seats()[seat];
                person.absence =
                    person.absence == Seat::Absence::Returned ? Seat::Absence::None : person.absence;
            }
        }
        return context_;
    }

    Context& withNewMatch() {
        withoutMatch().menuScene.reset();
        const Party& party = context_.party;
        context_.session = std::make_unique<Session>(
            party.describeSession(context_.services.assets, seed_ + matchesBegun_, matchesBegun_));
        if (!context_.services.options.scripted()) {
            context_.scorekeeper.emplace(context_.progress, *context_.session,
                                         party.trial ? &*party.trial : nullptr);
        }
        matchesBegun_ += 1;
        return context_;
    }

    Context context_;
    kiln::Jukebox jukebox_;
    std::uint32_t seed_;
    int matchesBegun_ = 0;
};

std::unique_ptr<kiln::Game> createHeadlessGame(const kiln::Services& services, const MatchFlags& flags) {
    Party party;
    flags.applyTo(party);
    party.trial = flags.trial(services.assets);
    return std::make_unique<kiln::HeadlessGame<Session>>(
        std::make_unique<Session>(party.describeSession(services.assets, services.options.seed.value_or(0))));
}

} // namespace

kiln::GameDesc describeGame() {
    const auto flags = std::make_shared<MatchFlags>();
    return {.name = "lava",
            .title = "The Ground Is Lava!",
            .font = std::string(fontFile),
            .addFlags = [flags](kiln::Flags& table) { flags->addTo(table); },
            .checkFlags =
                [flags](const kiln::Options& options, const kiln::Host& host, const kiln::Log& log) {
                    return flags->settle(options, host.playerFiles(), log);
                },
            .create = [flags](const kiln::Services& services) -> std::unique_ptr<kiln::Game> {
                if (services.media == nullptr) {
                    return createHeadlessGame(services, *flags);
                }
                return std::make_unique<LavaGame>(services, *flags);
            },
            .strings = "assets/lava/strings",
            .menuSounds = "assets/lava/sounds",
            .skin = {ink::dark, kiln::rgb(0x6B3F7A), ink::gold, ink::cream},
            .actions = actions(),
            .settings = ownPreferences(),
            .savedFiles = {SavedChoices::format(), Progress::format()}};
}

} // namespace lava
