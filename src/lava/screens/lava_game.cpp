#include "lava/screens/lava_game.h"

#include "engine/audio/jukebox.h"
#include "lava/screens/dropped_arena.h"
#include "lava/screens/screen.h"

#include <random>

namespace lava {
namespace {

constexpr std::array<std::string_view, 7> screenNames = {"title", "lobby",    "play", "results",
                                                         "help",  "variants", "quit"};

constexpr std::string_view menuMusic = "assets/lava/music/menu.txt";
constexpr std::string_view victoryMusic = "assets/lava/music/victory.txt";
constexpr std::array<std::string_view, 2> playMusic = {"assets/lava/music/play_1.txt",
                                                       "assets/lava/music/play_2.txt"};
constexpr int roundsPerPiece = 3;

/// One match and nothing else.
class HeadlessGame final : public kiln::Game {
public:
    HeadlessGame(const kiln::Services& services, const MatchFlags& flags) {
        Party party;
        flags.applyTo(party);
        match_ = party.createMatch(services.assets, services.options.seed.value_or(0));
    }

    void tick() override { match_->tick(); }
    int ticksPlayed() const override { return match_->state().tick; }
    bool over() const override { return match_->state().phase == Phase::MatchOver; }

    void describe(kiln::JsonObject& status) const override {
        status.text("screen", screenNames[static_cast<int>(over() ? ScreenId::Results : ScreenId::Play)])
            .flag("paused", false)
            .flag("replay", false);
        match_->describe(status);
    }

private:
    std::unique_ptr<Match> match_;
};

/// Passes each frame to the current screen, and goes from one screen to the next.
class LavaGame final : public kiln::Game {
public:
    LavaGame(const kiln::Services& services, const MatchFlags& flags)
        : context_(services, flags), jukebox_(services.media->audio, services.assets),
          seed_(services.options.skipsMenus() ? services.options.seed.value_or(0) : std::random_device()()) {
        open(services.options.skipsMenus() ? ScreenId::Play : ScreenId::Title);
    }

    void handleInput(float seconds) override {
        if (context_.input.pressed(kiln::Key::Backquote)) {
            context_.world.toggleDebugView();
        }
        screen_->handleInput(seconds);
        followRequest();
    }

    void tick() override {
        screen_->tick();
        followRequest();
    }

    void animate(float seconds, float blend) override {
        screen_->animate(seconds, blend);
        context_.services.media->window.captureMouse(screen_->wantsMouse());
        playMusicForScreen();
    }

    void draw() override { screen_->draw(); }

    void pause() override { screen_->pause(); }
    // In the lobby a pad can join. From then on it needs a seat.
    bool obeys(kiln::DeviceId pad) const override {
        return context_.match ? !context_.match->hasPeople() || context_.match->hasSeated(pad)
                              : current_ != ScreenId::Variants || context_.party.has(pad);
    }
    // What people have set up together is not changed under them.
    bool reloadSaves() override {
        if (context_.settings.reload() && context_.party.people.empty() && !context_.match) {
            context_.applyChoices();
        }
        return true;
    }
    bool playing() const override { return screen_->playing(); }
    bool offers(int action) const override {
        return static_cast<Act>(action) != Act::Throw || context_.match->mayThrow(kiln::keyboardDevice);
    }
    bool still() const override { return screen_->paused(); }
    int loads() const override {
        return context_.loads + jukebox_.loads() + (context_.match ? context_.match->state().round : 0);
    }

    void fileDropped(const kiln::DroppedFile& file) override { takeDroppedArena(context_, file); }

    void assetsReloaded() override {
        context_.world.reloadModels();
        if (context_.match) {
            context_.match->retune(*loadTuning(context_.services.assets));
        }
    }

    bool wantsToQuit() const override { return current_ == ScreenId::Quit; }
    int ticksPlayed() const override { return context_.match ? context_.match->state().tick : 0; }
    bool over() const override { return current_ == ScreenId::Results; }

    void describe(kiln::JsonObject& status) const override {
        status.text("screen", screenNames[static_cast<int>(current_)])
            .flag("paused", screen_->paused())
            .flag("replay", screen_->replaying());
        if (context_.match) {
            context_.match->describe(status, context_.input.usingTouch());
        } else {
            describeWaiting(current_ == ScreenId::Lobby || current_ == ScreenId::Variants
                                ? context_.party.seats()
                                : std::vector<Seat>(),
                            status, context_.input.usingTouch());
        }
    }

private:
    // The piece that is likely to be wanted next is made meanwhile.
    void playMusicForScreen() {
        const int round = current_ == ScreenId::Play ? context_.match->state().round : 0;
        const int turn = matchesBegun_ + (round > 0 ? (round - 1) / roundsPerPiece - 1 : 0);
        if (round > 0) {
            jukebox_.play(playMusic[turn % 2]);
            jukebox_.prepare(context_.match->atMatchPoint() ? victoryMusic : playMusic[(turn + 1) % 2]);
        } else {
            jukebox_.play(current_ == ScreenId::Results ? victoryMusic : menuMusic);
            jukebox_.prepare(playMusic[turn % 2]);
        }
        jukebox_.advance();
    }

    void followRequest() {
        while (const std::optional<ScreenId> next = std::exchange(context_.next, std::nullopt)) {
            open(*next);
        }
    }

    void open(ScreenId screen) {
        current_ = screen;
        context_.loads += 1;
        context_.input.usePresses();
        context_.services.log.debug("lava", "screen: ", screenNames[static_cast<int>(screen)]);
        if (screen == ScreenId::Quit) {
            return;
        }
        screen_.reset();
        if (context_.match && screen != ScreenId::Results) {
            // Pads may have changed hands during the match.
            for (auto& [seat, person] : context_.party.people) {
                person = context_.match->seats()[seat];
                person.absence =
                    person.absence == Seat::Absence::Returned ? Seat::Absence::None : person.absence;
            }
            context_.match.reset();
        }
        if (screen == ScreenId::Play) {
            context_.menuScene.reset();
            context_.match =
                context_.party.createMatch(context_.services.assets, seed_ + matchesBegun_, matchesBegun_);
            matchesBegun_ += 1;
        }
        constexpr std::array creators = {createTitleScreen,   createLobbyScreen, createPlayScreen,
                                         createResultsScreen, createHelpScreen,  createVariantsScreen};
        screen_ = creators[static_cast<int>(screen)](context_);
    }

    Context context_;
    kiln::Jukebox jukebox_;
    std::uint32_t seed_;
    int matchesBegun_ = 0;
    ScreenId current_ = ScreenId::Title;
    std::unique_ptr<Screen> screen_;
};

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
                    return std::make_unique<HeadlessGame>(services, *flags);
                }
                return std::make_unique<LavaGame>(services, *flags);
            },
            .strings = "assets/lava/strings",
            .menuSounds = "assets/lava/sounds",
            .skin = {ink::dark, kiln::rgb(0x6B3F7A), ink::gold, ink::cream},
            .actions = actions(),
            .settings = ownSettings(),
            .savedFiles = {Settings::format()}};
}

} // namespace lava
