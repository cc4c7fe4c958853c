#pragma once

#include "engine/core/frame_arena.h"
#include "engine/gfx/quality.h"
#include "engine/pacing/frame_meter.h"
#include "engine/ui/canvas.h"
#include "engine/ui/texts.h"

namespace kiln {

/// Frame time, draws and memory, at the side of the screen or wherever else there is room.
class PerformanceOverlay {
public:
    void observe(double seconds, const FrameCost& cost, const Host& host);
    void draw(Canvas& canvas, const Texts& texts, FrameArena& scratch, const Device& device,
              Quality quality) const;

private:
    /// Means, renewed slowly enough to be read.
    float frameMs_ = 0;
    float workMs_ = 0;
    std::int64_t heapBytes_ = 0;

    double seconds_ = 0;
    float workSum_ = 0;
    float frames_ = 0;
};

} // namespace kiln
