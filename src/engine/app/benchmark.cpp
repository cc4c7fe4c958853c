#include "engine/app/benchmark.h"

namespace kiln {

void Benchmark::endFrame(FrameStats stats) {
    const std::chrono::duration<float, std::milli> taken = std::chrono::steady_clock::now() - frameStart_;
    // The first frame's calls include those of loading.
    if (!milliseconds_.empty()) {
        most_ = {std::max(most_.drawCalls, stats.drawCalls), std::max(most_.glCalls, stats.glCalls)};
    }
    milliseconds_.push_back(taken.count());
}

JsonObject Benchmark::report() const {
    std::vector<float> sorted = milliseconds_;
    std::ranges::sort(sorted);
    const auto percentile = [&sorted](std::size_t percent) {
        return sorted.empty() ? 0 : sorted[sorted.size() * percent / 100];
    };
    return JsonObject()
        .integer("frames", std::ssize(sorted))
        .number("medianMs", percentile(50))
        .number("p99Ms", percentile(99))
        .integer("maxDrawCalls", most_.drawCalls)
        .integer("maxGlCalls", most_.glCalls);
}

} // namespace kiln
