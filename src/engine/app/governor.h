#pragma once

#include "engine/app/options.h"

namespace kiln {

/// Gives up quality and pixels until the frame rate holds, and now and then tries to take them back.
class Governor {
public:
    struct Level {
        Quality quality{};
        float renderScale = 1;

        /// For a screen of this height. A menu's letters may be part of the scene, and need enough rows.
        float menuScale(int rows) const;
    };
    /// Each costs less than the one before.
    static constexpr std::array<Level, 5> levels = {{{Quality::Medium, 1},
                                                     {Quality::Medium, 0.8F},
                                                     {Quality::Low, 1},
                                                     {Quality::Low, 0.75F},
                                                     {Quality::Low, 0.5F}}};

    /// After each frame that was drawn at full pace: how long it took, and how long it should have.
    void observe(double seconds, double wanted);
    Level level() const { return levels[level_]; }

private:
    void judge(bool slow, double meanSeconds);
    void moveTo(int level);

    int level_ = 0;
    /// A level that has failed twice is not tried again, so the picture cannot flicker between two.
    std::array<int, levels.size()> failures_{};
    /// The frames of the current second.
    double seconds_ = 0;
    int frames_ = 0;
    int slowFrames_ = 0;
    /// Seconds in a row.
    int slowRun_ = 0;
    int smoothRun_ = 0;
    /// The level that the current descent began at, and its frame time there.
    std::optional<std::pair<int, double>> descent_;
    /// The frame time of a display, or a battery saver, that is slower than wanted.
    double displayPeriod_ = 0;
};

} // namespace kiln
