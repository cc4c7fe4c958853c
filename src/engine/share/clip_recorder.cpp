#include "engine/share/clip_recorder.h"

namespace kiln {

constexpr glm::ivec2 clipSize(512, 288);

ClipRecorder::ClipRecorder(Sharer& sharer)
    : sharer_(sharer), gif_({.size = clipSize,
                             .frames = frames,
                             .frameDelay = 100 * ticksPerFrame / ticksPerSecond,
                             .maxBytes = maxBytes}) {}

bool ClipRecorder::takeTick() {
    if (ticksSinceFrame_ == ticksPerFrame || finished()) {
        return false;
    }
    ticksSinceFrame_ += 1;
    ticksUnshown_ += 1;
    return true;
}

void ClipRecorder::draw(const Painter& painter, const Skin& skin) {
    if (ticksSinceFrame_ == ticksPerFrame) {
        ticksSinceFrame_ = 0;
        gif_.add(sharer_.takePicture(clipSize));
        if (finished()) {
            sharer_.saveFile(".gif", gif_.finish());
        }
    }
    const Area safe = painter.safeArea();
    const Rect panel = safe.around({50, 89}, {70, 14});
    const Rect bar = Rect::around(panel.at(0.5F, 0.74F), glm::vec2(62, 2.4F) * safe.unit);
    Canvas& canvas = painter.canvas();
    canvas.box(panel, {faded(skin.backdrop, 0.9F), 3 * safe.unit});
    canvas.text(panel.at(0.5F, 0.35F),
                painter.say("share.filming", {std::to_string(100 * gif_.framesAdded() / frames)}),
                {.height = 4.6F * safe.unit, .color = skin.text, .maxWidth = 62 * safe.unit});
    canvas.box(bar, {skin.row, bar.size.y / 2});
    canvas.box({bar.corner, bar.size * glm::vec2(progress(), 1)}, {skin.focus, bar.size.y / 2});
}

} // namespace kiln
