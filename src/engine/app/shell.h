#pragma once

#include "engine/app/save_transfer.h"

namespace kiln {

/// What stands between the devices and a game: the player's preferences, their language, their bindings, the
/// touch controls, the settings menu and the dialog.
class Shell {
public:
    struct Dependencies {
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
        Notices& notices;
        /// Has the game save what it holds.
        std::function<void()> saveGame;
    };

    explicit Shell(const Dependencies& engine);

    Media& media() { return media_; }
    const Preferences& preferences() const { return preferences_; }
    const SaveTransfer& transfer() const { return transfer_; }
    /// Takes in what another copy of the game, or an import, has changed.
    void reloadPreferences();
    void openOwnTab();

    /// Once a frame, after the window's events. Returns false if the game is not to see this frame's input.
    bool handleInput(Game& game, float seconds);
    void keyboardChanged() { prompts_.forgetLabels(); }
    void draw(const Game& game);
    void describe(JsonObject& status) const;

private:
    void applyPreferences();
    void silenceSeatlessPads(const Game& game);

    Dependencies engine_;
    int systemLanguage_;
    Preferences preferences_;
    Texts texts_;
    PadMapper mapper_;
    TouchControls touch_;
    Controls controls_;
    Prompts prompts_;
    MenuSounds sounds_;
    Confirmation confirmation_;
    SaveTransfer transfer_;
    SettingsMenu settings_;
    Sharer sharer_;
    Media media_;
    bool wasPlaying_ = false;
    /// A pad that fits no layout, and has yet to be offered the wizard.
    std::optional<DeviceId> stranger_;
};

} // namespace kiln
