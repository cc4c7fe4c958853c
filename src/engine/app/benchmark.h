#pragma once

#include "engine/core/json.h"
#include "engine/gfx/device.h"

#include <chrono>
#include <vector>

namespace kiln {

/// Collects what frames cost, for --bench.
class Benchmark {
public:
    void beginFrame() { frameStart_ = std::chrono::steady_clock::now(); }
    void endFrame(FrameStats stats);

    JsonObject report() const;

private:
    std::chrono::steady_clock::time_point frameStart_;
    std::vector<float> milliseconds_;
    FrameStats most_;
};

} // namespace kiln
