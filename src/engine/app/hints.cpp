#include "engine/app/hints.h"

#include "engine/ui/placard.h"

namespace kiln {

void drawHints(const Media& media, bool playing) {
    const Rect screen = media.canvas.screen();
    const auto hint = [&media](std::string_view name, std::string_view key, glm::vec2 home, float height) {
        const std::array lines = {Placard::Line{media.texts.get(key)}};
        drawPlacard(media.canvas, {name, lines, home, height});
    };
    // As web/style.css has it. It is the same on the desktop, so that one layout serves both.
    if (!playing) {
        const float side = 0.093F * std::min(screen.size.x, screen.size.y);
        media.canvas.layout().reserve({screen.at(0, 1) - glm::vec2(0, side), glm::vec2(side)},
                                      "fullscreen button");
    }
    const bool byTouch = media.input.usingTouch();
    if (byTouch && !playing && screen.size.y > 1.3F * screen.size.x) {
        hint("sideways hint", "hint.sideways", {0.5F, 0.86F}, 15);
    }
    if (media.window.soundBlocked()) {
        hint("sound hint", byTouch ? "hint.sound.touch" : "hint.sound", {1, 0}, 12);
    }
}

} // namespace kiln
