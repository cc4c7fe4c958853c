#pragma once

#include "engine/gfx/device.h"
#include "engine/platform/host.h"

#include <chrono>

namespace kiln {

struct FrameCost {
    /// The processor's share, until the last GL call has been made.
    float workMs = 0;
    HeapCounts heap;
    int shadersCompiled = 0;
    /// It is the first at its size, or has loaded a screen, an arena, a section or a piece of music.
    bool loading = false;
};

/// Measures each frame, for the benchmark, the overlay and the status.
class FrameMeter {
public:
    explicit FrameMeter(const Host& host) : host_(host) {}

    /// `playing` and `loads` are as in Game.
    void begin(const Device& device, bool playing);
    FrameCost end(const Device& device, bool playing, int loads);

    /// In all the frames of play that loaded nothing.
    const HeapCounts& steadyHeap() const { return steadyHeap_; }

private:
    const Host& host_;
    std::chrono::steady_clock::time_point start_;
    HeapCounts heapBefore_;
    int shadersBefore_ = 0;
    bool wasPlaying_ = false;
    int loadsBefore_ = 0;
    glm::ivec2 sizeBefore_{};
    HeapCounts steadyHeap_;
};

} // namespace kiln
