#pragma once

#include "engine/app/screen_switcher.h"
#include "lava/match/match_flags.h"
#include "lava/online/online_flags.h"
#include "lava/progress/scorekeeper.h"
#include "lava/screens/menu_scene.h"
#include "lava/screens/saved_choices.h"
#include "lava/view/hud/feed.h"
#include "lava/view/hud/theme.h"
#include "lava/view/world_view.h"

namespace lava {

enum class ScreenId {
    Title,
    Lobby,
    Play,
    Results,
    Help,
    Variants,
    Wardrobe,
    Trials,
    Online,
    Code,
    Joining,
    Room
};

/// What the game is started with.
struct Launch {
    MatchFlags match;
    OnlineFlags online;
    /// Null in a program that never goes online.
    std::shared_ptr<kiln::Network> network;
};

/// What the screens share, and what outlives each of them.
struct Context {
    Context(const kiln::Services& engine, kiln::ScreenSwitcher& switcher, const Launch& given);

    /// Gives the party the saved choices and looks, and then those of the flags.
    void applyChoices();

    /// The device that prompts for everyone are worded for.
    kiln::DeviceId leadDevice() const {
        return party.has(kiln::keyboardDevice) ? kiln::keyboardDevice : anyPad;
    }
    bool wantsMouse() const;
    /// The match is the flags' alone, so that a seed plays the same for everyone.
    bool ignoresSaves() const { return services.options.skipsMenus() || launch.online.skipsLobby(); }
    MenuScene& sceneAt(Page page);

    /// Opens a room, or joins that of the code, with this device's player in it. It leaves any other first.
    void enterRoom(const std::optional<kiln::Code>& code, kiln::DeviceId device);
    Online::Dependencies onlineDependencies();
    void askToLeaveRoom(kiln::DeviceId asker);
    /// In a room that another machine leads.
    bool isGuest() const { return online && !online->room().leads(); }
    /// Null unless the session is one.
    const OnlineSession* onlineSession() const {
        return session && session->online() ? static_cast<const OnlineSession*>(session.get()) : nullptr;
    }

    kiln::Services services;
    kiln::Media& media;
    const Launch& launch;
    const MatchFlags& flags;
    kiln::Input& input;
    kiln::ScreenSwitcher& screens;
    Theme theme;
    Sounds sounds;
    WorldView world;
    Feed feed;
    SavedChoices choices;
    Progress progress;
    Party party;
    /// Of the first match. Each later one's is one more.
    std::uint32_t seed;
    int matchesBegun = 0;

    /// The room that this machine is in, or is looking for.
    std::unique_ptr<Online> online;
    /// What is in the field of "Enter a code", kept for when the room cannot be had.
    std::string typedCode;

    /// The one being played, or whose results are shown.
    std::shared_ptr<Session> session;
    std::optional<Scorekeeper> scorekeeper;
    /// Whenever no match is being played.
    std::optional<MenuScene> menuScene;
};

std::unique_ptr<kiln::Screen> createTitleScreen(Context& context);
std::unique_ptr<kiln::Screen> createLobbyScreen(Context& context);
std::unique_ptr<kiln::Screen> createHelpScreen(Context& context);
std::unique_ptr<kiln::Screen> createVariantsScreen(Context& context);
std::unique_ptr<kiln::Screen> createWardrobeScreen(Context& context);
std::unique_ptr<kiln::Screen> createTrialsScreen(Context& context);
/// These need the context's session.
std::unique_ptr<kiln::Screen> createPlayScreen(Context& context);
std::unique_ptr<kiln::Screen> createResultsScreen(Context& context);
std::unique_ptr<kiln::Screen> createTrialResultsScreen(Context& context);

} // namespace lava
