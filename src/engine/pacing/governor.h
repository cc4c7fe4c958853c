#pragma once

#include "engine/gfx/quality.h"

namespace kiln {

/// Automatic quality: finds the best picture at which the frame rate holds, and stays there.
class Governor {
public:
    struct Level {
        Quality quality{};
        float renderScale = 1;

        /// For a screen of this height. A menu's buttons may be part of the scene, and need enough rows.
        float menuScale(int rows) const;
    };
    /// Each costs less than the one before.
    static constexpr std::array<Level, 6> levels = {{{Quality::High, 1},
                                                     {Quality::Medium, 1},
                                                     {Quality::Medium, 0.8F},
                                                     {Quality::Low, 1},
                                                     {Quality::Low, 0.75F},
                                                     {Quality::Low, 0.5F}}};

    /// After each frame at full pace: how long it took, and how long it should have.
    void observe(double seconds, double wanted);
    Level level() const { return levels[level_]; }

    /// The next frame is to be left undrawn. If such frames are late too, it is the browser that holds them
    /// back, as Safari does on low power and in a frame that has not been clicked.
    bool wantsEmptyFrame() const { return probe_.framesLeft > 0; }
    /// Asks again whether it still does. Call it where a few empty frames will not be noticed.
    void recheckThrottling();
    /// The driver cannot draw at this level.
    void refuseLevel();

private:
    static constexpr int firstLevel = 1;

    /// The frames of about a second.
    struct Tally {
        double seconds = 0;
        int frames = 0;
        int late = 0;
        /// At the rate that is wanted, whatever limit is known.
        int fullRate = 0;
        /// Later than any browser makes them.
        int crawling = 0;
    };
    /// A few empty frames.
    struct Probe {
        int framesLeft = 0;
        double quickest = 0;
        /// It settles whether to give up the level.
        bool beforeDrop = false;
    };
    /// Where a run of steps down began.
    struct Descent {
        int level = 0;
        double frameSeconds = 0;
    };

    void judge(const Tally& tally);
    void observeProbe(double seconds, double wanted);
    void drop();
    void rise();
    void moveTo(int level);

    int level_ = firstLevel;
    /// A level that has failed twice is not tried again, so the picture cannot flicker between two.
    std::array<int, levels.size()> failures_{};
    /// It has just risen to this level. A failure now counts twice.
    bool onTrial_ = false;
    Tally tally_;
    /// The mean of the last tally.
    double frameSeconds_ = 0;
    /// Tallies in a row.
    int slowRun_ = 0;
    int smoothRun_ = 0;
    Probe probe_;
    std::optional<Descent> descent_;
    /// The frame times that the browser, and the display or its driver, were found to allow. Zero if any.
    double throttledPeriod_ = 0;
    double displayPeriod_ = 0;
};

} // namespace kiln
