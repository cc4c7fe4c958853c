#pragma once

#include "engine/app/menu_sounds.h"
#include "lava/match/match_flags.h"
#include "lava/screens/menu_scene.h"
#include "lava/screens/settings.h"
#include "lava/view/theme.h"
#include "lava/view/world_view.h"

namespace lava {

enum class ScreenId { Title, Lobby, Play, Results, Help, Variants, Quit };

/// What the screens share, and what outlives each of them.
struct Context {
    Context(const kiln::Services& engine, const MatchFlags& given);

    /// The change of screen happens once the current call into the screen has returned.
    void go(ScreenId screen) { next = screen; }

    /// Gives the party the saved choices, and then those of the flags.
    void applyChoices();

    /// The device that prompts for everyone are worded for.
    kiln::DeviceId leadDevice() const {
        return party.has(kiln::keyboardDevice) ? kiln::keyboardDevice : anyPad;
    }

    kiln::Services services;
    kiln::Media& media;
    const MatchFlags& flags;
    kiln::Input& input;
    Theme theme;
    Sounds sounds;
    kiln::MenuSounds menus;
    WorldView world;
    Settings settings;
    Party party;

    /// The one being played, or whose results are shown.
    std::unique_ptr<Match> match;
    /// Whenever no match is being played.
    std::optional<MenuScene> menuScene;
    std::optional<ScreenId> next;
    /// Counts the screens opened and the steps taken to prepare a round, for Game::loads.
    int loads = 0;
};

class Screen {
public:
    virtual ~Screen() = default;

    virtual void handleInput(float seconds) = 0;
    virtual void tick() = 0;
    virtual void animate(float seconds, float blend) = 0;
    virtual void draw() = 0;

    virtual void pause() {}
    virtual bool paused() const { return false; }
    virtual bool replaying() const { return false; }
    virtual bool playing() const { return false; }
    virtual bool wantsMouse() const { return false; }
};

std::unique_ptr<Screen> createTitleScreen(Context& context);
std::unique_ptr<Screen> createLobbyScreen(Context& context);
std::unique_ptr<Screen> createHelpScreen(Context& context);
std::unique_ptr<Screen> createVariantsScreen(Context& context);
/// These two need the context's match.
std::unique_ptr<Screen> createPlayScreen(Context& context);
std::unique_ptr<Screen> createResultsScreen(Context& context);

} // namespace lava
