#include "engine/ui/touch_overlay.h"

#include "engine/core/name.h"

namespace kiln {
namespace {

void drawDisc(Canvas& canvas, const Rect& rect, bool lit) {
    canvas.box(rect, {lit ? glm::vec4(1, 1, 1, 0.55F) : glm::vec4(0, 0, 0, 0.35F), rect.size.x});
    canvas.box(rect, {{1, 1, 1, 0.7F}, rect.size.x, rect.size.x * 0.03F});
}

} // namespace

void drawTouchControls(Canvas& canvas, const Texts& texts, const TouchControls& touch,
                       std::span<const Action> actions, const std::function<bool(int action)>& offered) {
    const float radius = touch.stickRadius();
    // At rest it only shows where a thumb might go.
    const TouchControls::Stick stick = touch.stick().value_or(
        TouchControls::Stick{canvas.screen().at(0, 1) + glm::vec2(1.9F, -3.4F) * radius});
    drawDisc(canvas, Rect::around(stick.center, glm::vec2(2 * radius)), false);
    drawDisc(canvas, Rect::around(stick.center + stick.tilt * radius, glm::vec2(radius)),
             touch.stick().has_value());

    for (int index = 0; index < std::ssize(actions); ++index) {
        if (const std::optional<glm::vec2> place = actions[index].touch; place && offered(index)) {
            const Rect button = touch.buttonAt(*place);
            drawDisc(canvas, button, touch.held(index));
            canvas.text(button.center(), texts.get(Name("touch.", actions[index].name)),
                        {.height = button.size.y * 0.24F,
                         .outline = rgb(0x000000),
                         .maxWidth = button.size.x * 0.88F});
        }
    }

    const Rect pause = touch.pauseButton().grown(-0.1F * radius);
    drawDisc(canvas, pause, false);
    canvas.layout().reserve(pause, "pause button");
    for (const float across : {0.4F, 0.6F}) {
        canvas.line(pause.at(across, 0.35F), pause.at(across, 0.65F), pause.size.x * 0.11F, glm::vec4(1));
    }
}

void drawTouchMap(Canvas& canvas, std::span<const Action> actions, int lit, const Rect& rect) {
    constexpr float radius = 9.5F;
    glm::vec2 nearest(100);
    glm::vec2 farthest(0);
    for (const Action& action : actions) {
        nearest = glm::min(nearest, action.touch.value_or(nearest));
        farthest = glm::max(farthest, action.touch.value_or(farthest));
    }
    const glm::vec2 scales = rect.size / (farthest - nearest + 2 * radius);
    const float scale = std::min(scales.x, scales.y);
    for (int index = 0; index < std::ssize(actions); ++index) {
        if (const std::optional<glm::vec2> place = actions[index].touch) {
            const glm::vec2 center = rect.center() + ((nearest + farthest) / 2.0F - *place) * scale;
            canvas.box(Rect::around(center, glm::vec2(2 * radius * scale)),
                       {{1, 1, 1, index == lit ? 1 : 0.2F}, radius * scale});
        }
    }
}

} // namespace kiln
