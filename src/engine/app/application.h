#pragma once

#include "engine/app/frame_pacer.h"
#include "engine/app/shell.h"
#include "engine/core/fixed_step.h"
#include "engine/pacing/frame_limit.h"

namespace kiln {

/// Why the program ends without playing.
struct EarlyExit {
    /// 0 after --help or --version, 1 when the machine cannot run the game, 2 for bad options.
    int code = 0;
    std::string message;
};

/// Owns the engine's parts and takes a game through its frames.
class App final : public Program {
public:
    App(Host& host, GameDesc desc);
    ~App() override;

    /// Reads the options, opens what they call for and creates the game. Frames may follow only if it
    /// returns nothing.
    std::optional<EarlyExit> start();
    /// Once the frames have ended.
    int exitCode() const { return exitCode_; }

    bool frame(double seconds) override;
    std::string status() const override;
    void pause() override;
    void setMuted(bool muted) override;
    void save() override;
    void answerGesture() override;
    void openOwnTab() override;

private:
    struct Devices;

    Result<> checkOptions();
    Result<> openDevices();
    void createGame();
    void report(LogLevel level, std::string_view category, std::string_view message);
    /// Both return whether the window had any event.
    bool readInput(float seconds);
    bool pollEvents();
    void followFrameLimit();
    void runHeadless();
    void runFrame(double seconds);
    void draw();
    bool reachedEnd() const;
    void finish();

    // application_saves.cpp
    void takeFile(const DroppedFile& file);
    void tendSaves();
    /// Returns false if the game could not take in the changes.
    bool reloadSaves();

    Host& host_;
    GameDesc desc_;
    Options options_;
    Notices notices_;
    Log log_;
    // In this order so that the game goes first, then the assets, and last the devices that hold them.
    std::unique_ptr<Devices> devices_;
    AssetCache assets_;
    std::unique_ptr<Storage> storage_;
    std::unique_ptr<Shell> shell_;
    std::unique_ptr<Game> game_;

    FixedStep step_;
    std::optional<FrameLimit> frameLimit_;
    std::optional<int> framesPerSecond_;
    FramePacer pacer_{host_, options_};
    /// An import that the player has agreed to, for when the game is not in the middle of a call.
    std::optional<SaveBundle> import_;
    int storageChanges_ = 0;
    bool toldNotKept_ = false;
    /// Of those that were read inside a press, between two frames.
    bool stirredByGesture_ = false;
    bool graphicsLost_ = false;
    bool closed_ = false;
    bool done_ = false;
    int exitCode_ = 0;
};

} // namespace kiln
