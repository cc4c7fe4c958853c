#pragma once

#include "engine/app/game.h"
#include "engine/pacing/benchmark.h"
#include "engine/pacing/governor.h"
#include "engine/pacing/idle_throttle.h"
#include "engine/pacing/performance_overlay.h"

namespace kiln {

/// Decides which frames are drawn and how finely, and measures what they cost.
class FramePacer {
public:
    FramePacer(const Host& host, const Options& options) : host_(host), options_(options), meter_(host) {}

    void beginFrame(const Game& game, const Media& media);
    /// Loads what was left for later: a little in each frame behind a menu, and all the rest before play.
    void preload(double seconds, AssetCache& assets, const Game& game);
    /// After the input has been read. `stirred` is whether the window had any event.
    bool wantsPicture(double seconds, bool stirred, const Game& game, const Media& media);
    void drawOverlay(const Media& media) const;
    void endFrame(double seconds, const Game& game, Media& media);

    /// Zero unless this frame was left undrawn.
    double secondsToRest() const;
    void describe(JsonObject& status, const Media& media, bool done) const;

private:
    bool governs(const Game& game, const Media& media) const;
    void govern(double seconds, const Game& game, Media& media);

    const Host& host_;
    const Options& options_;
    FrameMeter meter_;
    Benchmark benchmark_;
    Governor governor_;
    IdleThrottle idleThrottle_;
    PerformanceOverlay overlay_;
    bool drawn_ = true;
    bool playing_ = false;
    bool preloadedInPlay_ = false;
    /// In the frame before this one, and in this one.
    std::array<double, 2> secondsPreloading_{};
    int preloads_ = 0;
    int incompleteFramebuffers_ = 0;
    int framesDrawn_ = 0;
    glm::ivec2 size_{};
    std::size_t pads_ = 0;
};

} // namespace kiln
