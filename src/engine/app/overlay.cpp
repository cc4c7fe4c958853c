#include "engine/app/overlay.h"

#include "engine/core/name.h"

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

void Overlay::observe(double seconds, const FrameCost& cost, const Host& host) {
    seconds_ += seconds;
    workSum_ += cost.workMs;
    frames_ += 1;
    if (seconds_ >= 0.5) {
        frameMs_ = static_cast<float>(std::exchange(seconds_, 0) * 1000) / frames_;
        workMs_ = std::exchange(workSum_, 0.0F) / std::exchange(frames_, 0.0F);
        heapBytes_ = host.heapSize().used;
    }
}

void Overlay::draw(const Media& media) const {
    const FrameStats stats = media.device.stats();
    const glm::ivec2 size = media.device.sceneSize();
    const auto say = [&media](std::string_view key, const Name& first, const Name& second) {
        return media.texts.format(media.scratch.memory(), key, {first, second});
    };
    const std::array lines = {
        say("overlay.time", withTenths(frameMs_), withTenths(workMs_)),
        say("overlay.draws", stats.drawCalls, stats.glCalls),
        say("overlay.memory", inMegabytes(heapBytes_), inMegabytes(stats.videoBytes)),
        say("overlay.picture", Name(size.x, " x ", size.y),
            media.texts.get(Name("choice.", qualityNames[static_cast<int>(media.preferences.quality())])))};

    Canvas& canvas = media.canvas;
    const float height = std::max(11.0F, canvas.screen().size.y * 0.022F);
    const Rect panel{canvas.screen().at(0, 0.5F) - glm::vec2(0, 3 * height), glm::vec2(16, 6) * height};
    canvas.box(panel, {faded(rgb(0x000000), 0.7F)});
    glm::vec2 pen = panel.corner + glm::vec2(0.5F, 1.1F) * height;
    for (const std::string_view line : lines) {
        canvas.text(pen, line, {.height = height, .align = Align::Left, .maxWidth = 15 * height});
        pen.y += 1.25F * height;
    }
}

} // namespace kiln
