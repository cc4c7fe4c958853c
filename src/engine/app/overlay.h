#pragma once

#include "engine/app/frame_meter.h"

namespace kiln {

/// Frame time, draws and memory, at the side of the screen or wherever else there is room.
class Overlay {
public:
    void observe(double seconds, const FrameCost& cost, const Host& host);
    void draw(const Media& media) const;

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
