#pragma once

#include "engine/core/fixed_step.h"
#include "engine/share/gif_writer.h"
#include "engine/share/sharer.h"
#include "engine/ui/list_view.h"
#include "engine/ui/painter.h"

namespace kiln {

/// Saves a moment as a GIF while the game shows it again. The moment waits for each picture, so a slow
/// machine takes longer over the same clip.
class ClipRecorder {
public:
    static constexpr int ticks = toTicks(4.5F);
    static constexpr std::size_t maxBytes = 8'000'000;

    explicit ClipRecorder(Sharer& sharer);

    /// In each of the game's ticks: whether the moment is to move on by one.
    bool takeTick();
    /// In each frame: how far it has moved since the last.
    float takeSeconds() { return toSeconds(std::exchange(ticksUnshown_, 0)); }
    /// Once the moment has been drawn. It takes the picture if one is due, and then shows the progress over
    /// it.
    void draw(const Painter& painter, const Skin& skin);

    /// From 0 to 1, when it has been saved.
    float progress() const { return static_cast<float>(gif_.framesAdded()) / frames; }
    bool finished() const { return gif_.framesAdded() == frames; }

private:
    static constexpr int ticksPerFrame = 3;
    static constexpr int frames = ticks / ticksPerFrame;

    Sharer& sharer_;
    GifWriter gif_;
    int ticksSinceFrame_ = 0;
    int ticksUnshown_ = 0;
};

} // namespace kiln
