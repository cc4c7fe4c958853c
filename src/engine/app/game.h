#pragma once

#include "engine/core/frame_arena.h"
#include "engine/core/json.h"
#include "engine/input/controls.h"
#include "engine/platform/host.h"
#include "engine/settings/settings_menu.h"
#include "engine/share/sharer.h"
#include "engine/ui/canvas.h"
#include "engine/ui/notices.h"

namespace kiln {

/// What a game can see and be heard through.
struct Media {
    Window& window;
    Device& device;
    Canvas& canvas;
    Audio& audio;
    Input& input;
    FrameArena& scratch;
    Controls& controls;
    const Prompts& prompts;
    const Texts& texts;
    Preferences& preferences;
    SettingsMenu& settings;
    Confirmation& confirmation;
    Notices& notices;
    const MenuSounds& menuSounds;
    Sharer& sharer;
};

/// What the engine lends a game. All of it outlives the game.
struct Services {
    const Options& options;
    const Log& log;
    Host& host;
    Storage& storage;
    AssetCache& assets;
    /// Null when headless.
    Media* media = nullptr;
};

/// How a game stands with other machines, for a run that a script is waiting for.
enum class NetworkPhase {
    Offline,
    /// Time passes as it really does, even when headless, and neither --ticks nor `over` ends the run.
    Online,
    /// Its last tick is confirmed on every machine.
    Ended,
    /// The run ends with exit code 1.
    Failed,
};

/// A frame is `handleInput`, any number of `tick`, `animate`, then `draw`. Headless, only `tick` is called.
class Game {
public:
    virtual ~Game() = default;

    virtual void handleInput(float /*seconds*/) {}
    /// Once a frame, before its ticks: even when headless, or when nothing can be drawn.
    virtual void serveNetwork() {}
    virtual NetworkPhase networkPhase() const { return NetworkPhase::Offline; }
    /// Advances by 1/60 s.
    virtual void tick() = 0;
    /// Ticks come this share as often: below 1 for slow motion.
    virtual float speed() const { return 1; }
    /// `blend` is how far the picture is from the last tick but one to the last.
    virtual void animate(float /*seconds*/, float /*blend*/) {}
    /// The engine flushes the canvas afterwards.
    virtual void draw() {}

    /// The player has looked away, or the embedding page asks.
    virtual void pause() {}
    /// Whether a pad has a say in the menus, the engine's too. The keyboard always has.
    virtual bool obeys(DeviceId /*pad*/) const { return true; }
    /// The game may be about to end without another frame, or its files to be exported.
    virtual void save() {}
    /// An import or another copy of the game may have changed its files. A game that returns false, because
    /// it cannot take that in, is made anew after an import.
    virtual bool reloadSaves() { return false; }
    /// The player is steering, and is not in a menu. Only then are there touch controls. When it turns false,
    /// the menus ignore what was being mashed.
    virtual bool playing() const { return false; }
    /// False takes away the touch button of an action, by its index. It is asked only while `playing`.
    virtual bool offers(int /*action*/) const { return true; }
    /// Nothing on the screen moves until the player acts, so it need not be drawn often.
    virtual bool still() const { return false; }
    /// Changes in each frame that loads something, such as a level. Those frames may allocate.
    virtual int loads() const { return 0; }
    virtual void assetsReloaded() {}
    virtual void fileDropped(const DroppedFile& /*file*/) {}
    virtual bool wantsToQuit() const { return false; }

    /// Ticks since the match or run began, which is what --ticks counts.
    virtual int ticksPlayed() const = 0;
    /// Whether the match or run has ended.
    virtual bool over() const = 0;
    /// Adds the game's members to the status.
    virtual void describe(JsonObject& status) const = 0;
};

struct GameDesc {
    /// One lower-case word. It names the saved data, so it must never change.
    std::string name;
    std::string title;
    std::string font = "assets/fonts/lilita-one.ttf";
    std::string icon = concat("assets/", name, "/images/icon.png");
    /// Adds the game's own flags.
    std::function<void(Flags&)> addFlags = [](Flags&) {};
    /// Once the flags are read and before anything opens: refuses those that cannot work.
    std::function<Result<>(const Options&, const Host&, const Log&)> checkFlags =
        [](const Options&, const Host&, const Log&) { return Result<>(); };
    std::function<std::unique_ptr<Game>(const Services&)> create;

    /// The folders that hold its string tables, and the recipes hover.txt, click.txt and back.txt.
    std::string strings{};
    std::string menuSounds{};
    Skin skin{};
    std::vector<Action> actions{};
    /// Beyond those that every game has.
    std::vector<Preference> settings{};
    /// What an exported save holds, beside the preferences.
    std::vector<SavedFormat> savedFiles{};
};

} // namespace kiln
