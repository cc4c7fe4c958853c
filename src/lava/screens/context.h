#pragma once

#include "engine/app/screen_switcher.h"
#include "lava/match/recording/playback.h"
#include "lava/online/online.h"
#include "lava/progress/scorekeeper.h"
#include "lava/screens/editor/workbench.h"
#include "lava/screens/launch.h"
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
    Room,
    Challenge,
    Viewer,
    Arenas,
    Editor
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
    /// For a screen that shows another world.
    Context& withoutScene();

    /// Goes wherever a code leads, with this device's player. It is false, and says why, if it leads nowhere.
    bool openCode(const kiln::Code& code, kiln::DeviceId device);
    /// Opens the viewer. With `asClip` it saves the last knock-out as a clip, and comes back.
    void watch(std::shared_ptr<const Recording> what, bool asClip = false);
    void edit(ArenaLibrary::Entry entry);
    void copyRoomCode(kiln::Sharer::Form form) const {
        media.sharer.copy(form, online->code(), online->servers());
    }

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
    ArenaLibrary library;
    Party party;
    /// Of the first match. Each later one's is one more.
    std::uint32_t seed;
    int matchesBegun = 0;

    /// The room that this machine is in, or is looking for.
    std::unique_ptr<Online> online;
    /// What is in the field of "Enter a code", kept for when the room cannot be had.
    std::string typedCode;

    /// The screen that "Enter a code" goes back to.
    ScreenId beforeCode = ScreenId::Title;
    /// What Copy would copy on this screen, outside a room.
    std::string shareCode;
    /// A friend's, from when it is opened until another trial is.
    std::optional<Challenge> challenge;

    /// While the viewer is open.
    std::optional<Playback> playback;
    bool clipOnly = false;
    /// From when the editor is opened until it is left, and so during a try-out too.
    std::optional<Workbench> workbench;

    /// The one being played, or whose results are shown.
    std::shared_ptr<Session> session;
    std::optional<Scorekeeper> scorekeeper;
    /// From the first menu on.
    std::optional<MenuScene> menuScene;
};

std::unique_ptr<kiln::Screen> createTitleScreen(Context& context);
std::unique_ptr<kiln::Screen> createLobbyScreen(Context& context);
std::unique_ptr<kiln::Screen> createHelpScreen(Context& context);
std::unique_ptr<kiln::Screen> createVariantsScreen(Context& context);
std::unique_ptr<kiln::Screen> createWardrobeScreen(Context& context);
std::unique_ptr<kiln::Screen> createTrialsScreen(Context& context);
std::unique_ptr<kiln::Screen> createArenasScreen(Context& context);
/// Each of these needs the context's member of that name.
std::unique_ptr<kiln::Screen> createChallengeScreen(Context& context);
std::unique_ptr<kiln::Screen> createPlaybackScreen(Context& context);
std::unique_ptr<kiln::Screen> createWorkbenchScreen(Context& context);
/// These need the context's session.
std::unique_ptr<kiln::Screen> createPlayScreen(Context& context);
std::unique_ptr<kiln::Screen> createResultsScreen(Context& context);
std::unique_ptr<kiln::Screen> createTrialResultsScreen(Context& context);

} // namespace lava
