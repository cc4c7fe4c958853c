#pragma once

#include "engine/app/game.h"

namespace kiln {

/// What stands between the devices and a game: the player's preferences, their language, their bindings, the
/// touch controls and the settings menu. It is made anew, with the game, when a save is imported.
class Shell {
public:
    struct Lent {
        Host& host;
        const GameDesc& desc;
        const Options& options;
        const Log& log;
        Storage& storage;
        AssetCache& assets;
        Window& window;
        Device& device;
        Gamepads& gamepads;
        Audio& audio;
        Canvas& canvas;
        Input& input;
        FrameArena& scratch;
    };

    explicit Shell(const Lent& lent);

    Media& media() { return media_; }
    const Preferences& preferences() const { return preferences_; }
    /// The game's and the engine's.
    std::vector<SavedName> savedFiles() const;

    /// Once a frame, after the window's events. Returns false if the game is not to see this frame's input.
    bool handleInput(Game& game, float seconds);
    void keyboardChanged() { prompts_.forgetLabels(); }
    void draw(const Game& game);
    void describe(JsonObject& status) const;

private:
    void applyPreferences();
    std::string exportSave() const;
    std::string saveName() const;

    Lent lent_;
    int systemLanguage_;
    Preferences preferences_;
    Texts texts_;
    PadMapper mapper_;
    TouchControls touch_;
    Controls controls_;
    Prompts prompts_;
    MenuSounds sounds_;
    SettingsMenu settings_;
    Media media_;
};

} // namespace kiln
