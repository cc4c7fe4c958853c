#include "engine/pacing/performance_overlay.h"

#include "engine/core/name.h"
#include "engine/ui/placard.h"

namespace kiln {
namespace {

Name withTenths(float value) {
    const auto tenths = static_cast<int>(std::lround(value * 10));
    return {tenths / 10, ".", tenths % 10};
}

Name inMegabytes(std::int64_t bytes) {
    return withTenths(static_cast<float>(bytes) / 1e6F);
}

} // namespace

void PerformanceOverlay::observe(double seconds, const FrameCost& cost, const Host& host) {
    seconds_ += seconds;
    workSum_ += cost.workMs;
    frames_ += 1;
    if (seconds_ >= 0.5) {
        frameMs_ = static_cast<float>(std::exchange(seconds_, 0) * 1000) / frames_;
        workMs_ = std::exchange(workSum_, 0.0F) / std::exchange(frames_, 0.0F);
        heapBytes_ = host.heapSize().used;
    }
}

void PerformanceOverlay::draw(Canvas& canvas, const Texts& texts, FrameArena& scratch, const Device& device,
                              Quality quality) const {
    const FrameStats stats = device.stats();
    const glm::ivec2 size = device.sceneSize();
    const auto say = [&](std::string_view key, const Name& first, const Name& second) {
        return texts.format(scratch.memory(), key, {first, second});
    };
    const std::array lines = {say("overlay.time", withTenths(frameMs_), withTenths(workMs_)),
                              say("overlay.draws", stats.drawCalls, stats.glCalls),
                              say("overlay.memory", inMegabytes(heapBytes_), inMegabytes(stats.videoBytes)),
                              say("overlay.picture", Name(size.x, " x ", size.y),
                                  texts.get(Name("choice.", qualityNames[static_cast<int>(quality)])))};

    const std::array<Placard::Line, 4> placed = {{{lines[0]}, {lines[1]}, {lines[2]}, {lines[3]}}};
    drawPlacard(canvas, {.name = "overlay", .lines = placed, .home = {0, 0.5F}, .textHeight = 9});
}

} // namespace kiln
