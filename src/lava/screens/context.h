#pragma once

#include "engine/app/screen_switcher.h"
#include "lava/match/match_flags.h"
#include "lava/progress/scorekeeper.h"
#include "lava/screens/menu_scene.h"
#include "lava/screens/saved_choices.h"
#include "lava/view/hud/feed.h"
#include "lava/view/hud/theme.h"
#include "lava/view/world_view.h"

namespace lava {

enum class ScreenId { Title, Lobby, Play, Results, Help, Variants, Wardrobe, Trials };

/// What the screens share, and what outlives each of them.
struct Context {
    Context(const kiln::Services& engine, kiln::ScreenSwitcher& switcher, const MatchFlags& given);

    /// Gives the party the saved choices and looks, and then those of the flags.
    void applyChoices();

    /// The device that prompts for everyone are worded for.
    kiln::DeviceId leadDevice() const {
        return party.has(kiln::keyboardDevice) ? kiln::keyboardDevice : anyPad;
    }
    bool wantsMouse() const;

    kiln::Services services;
    kiln::Media& media;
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

    /// The one being played, or whose results are shown.
    std::unique_ptr<Session> session;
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
