#pragma once

#include "engine/core/json.h"
#include "engine/pacing/frame_meter.h"

#include <chrono>
#include <vector>

namespace kiln {

/// Collects what frames cost, for --bench.
class Benchmark {
public:
    void beginFrame() { frameStart_ = std::chrono::steady_clock::now(); }
    /// Once the card has finished.
    void endFrame(FrameStats stats, const FrameCost& cost = {});

    JsonObject report() const;

private:
    std::chrono::steady_clock::time_point frameStart_;
    std::vector<float> milliseconds_;
    std::vector<float> workMilliseconds_;
    std::vector<float> loadingMilliseconds_;
    FrameStats most_;
    int shadersCompiled_ = 0;
};

} // namespace kiln
