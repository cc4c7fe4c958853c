#include "engine/pacing/benchmark.h"

namespace kiln {
namespace {

float percentile(std::vector<float> values, std::size_t percent) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[std::min(values.size() * percent / 100, values.size() - 1)];
}

} // namespace

void Benchmark::endFrame(FrameStats stats, const FrameCost& cost) {
    const std::chrono::duration<float, std::milli> taken = std::chrono::steady_clock::now() - frameStart_;
    // The first frame's calls include those of loading.
    if (!milliseconds_.empty()) {
        most_ = {.drawCalls = std::max(most_.drawCalls, stats.drawCalls),
                 .glCalls = std::max(most_.glCalls, stats.glCalls),
                 .videoBytes = std::max(most_.videoBytes, stats.videoBytes)};
        shadersCompiled_ += cost.shadersCompiled;
        workMilliseconds_.push_back(cost.workMs);
        if (cost.loading) {
            loadingMilliseconds_.push_back(cost.workMs);
        }
    }
    milliseconds_.push_back(taken.count());
}

JsonObject Benchmark::report() const {
    return JsonObject()
        .integer("frames", std::ssize(milliseconds_))
        .number("medianMs", percentile(milliseconds_, 50))
        .number("p99Ms", percentile(milliseconds_, 99))
        .number("workMedianMs", percentile(workMilliseconds_, 50))
        .number("workP99Ms", percentile(workMilliseconds_, 99))
        .number("workMaxMs", percentile(workMilliseconds_, 100))
        .integer("loadingFrames", std::ssize(loadingMilliseconds_))
        .number("loadingMaxMs", percentile(loadingMilliseconds_, 100))
        .integer("maxDrawCalls", most_.drawCalls)
        .integer("maxGlCalls", most_.glCalls)
        .integer("maxVideoBytes", most_.videoBytes)
        .integer("shadersCompiled", shadersCompiled_);
}

} // namespace kiln
