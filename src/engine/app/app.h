#pragma once

#include "engine/app/pacing.h"
#include "engine/app/shell.h"
#include "engine/core/fixed_step.h"
#include "engine/core/frame_limit.h"
#include "engine/ui/notices.h"

namespace kiln {

class SteadyStorage;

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

private:
    struct Devices;

    Result<> openDevices();
    void createGame();
    /// Returns whether there were any.
    bool pollEvents();
    void takeFile(const DroppedFile& file);
    void followFrameLimit();
    void runHeadless();
    void runFrame(double seconds);
    void draw();
    void warnIfNotKept();
    bool reachedEnd() const;
    void finish();

    Host& host_;
    GameDesc desc_;
    Options options_;
    Notices notices_;
    Log log_;
    // In this order so that the game goes first, then the assets, and last the devices that hold them.
    std::unique_ptr<Devices> devices_;
    AssetCache assets_;
    std::unique_ptr<SteadyStorage> storage_;
    std::unique_ptr<Shell> shell_;
    std::unique_ptr<Game> game_;

    FixedStep step_;
    std::optional<FrameLimit> frameLimit_;
    std::optional<int> framesPerSecond_;
    Pacing pacing_{host_, options_};
    bool warnedNotKept_ = false;
    bool graphicsLost_ = false;
    bool closed_ = false;
    bool done_ = false;
    int exitCode_ = 0;
};

/// All of a game's `main`. Returns the exit code.
int run(Host& host, GameDesc desc);

} // namespace kiln
