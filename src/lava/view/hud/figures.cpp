#include "lava/view/hud/figures.h"

namespace lava {

std::pmr::string clockText(const Theme& theme, int seconds) {
    return theme.say("figure.clock", {std::to_string(seconds / 60), std::to_string(seconds % 60 / 10),
                                      std::to_string(seconds % 10)});
}

std::pmr::string resultText(const Theme& theme, const Course& course, int result) {
    if (course.race && result % 10 != 0) {
        return theme.say("figure.tenths", {std::to_string(result / 10), std::to_string(result % 10)});
    }
    const bool timed = course.race || course.deed == Deed::Survival || course.deed == Deed::Crown;
    return theme.say(timed ? "figure.seconds" : "figure.count",
                     {std::to_string(course.race ? result / 10 : result)});
}

glm::vec4 colorOf(Medal medal) {
    constexpr std::array colors = {ink::muted, kiln::rgb(0xE08A4C), kiln::rgb(0xD5E0EE), ink::gold};
    return colors[static_cast<int>(medal)];
}

void drawMedal(const Theme& theme, Medal medal, glm::vec2 center, float size) {
    kiln::Canvas& canvas = theme.canvas();
    if (medal == Medal::None) {
        return canvas.arc(center, size * 0.4F, {kiln::faded(ink::muted, 0.45F), size * 0.07F});
    }
    const kiln::Layout::Unrecorded decoration(canvas.layout());
    canvas.box(kiln::Rect::around(center, glm::vec2(size)), {ink::dark, size});
    canvas.box(kiln::Rect::around(center, glm::vec2(size * 0.9F)), {colorOf(medal), size});
    canvas.arc(center, size * 0.38F, {kiln::faded(ink::dark, 0.3F), size * 0.03F});
    const int stars = static_cast<int>(medal);
    for (int star = 0; star < stars; ++star) {
        const glm::vec2 way = headingOf(
            kiln::tau * (static_cast<float>(star) / static_cast<float>(stars) + (stars == 2 ? 0.25F : 0)));
        theme.icon(Icon::Star, center + way * size * (stars > 1 ? 0.18F : 0),
                   size * (stars > 1 ? 0.36F : 0.55F), kiln::faded(ink::dark, 0.8F));
    }
}

void drawMarks(const Theme& theme, const Course& course, Medal earned, const kiln::Rect& row) {
    const float height = row.size.y;
    for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
        const glm::vec2 start = row.at((static_cast<float>(medal) - 1) / 3, 0.5F);
        drawMedal(theme, medal, start + glm::vec2(height / 2, 0), height);
        theme.canvas().text(start + glm::vec2(height * 1.15F, 0),
                            resultText(theme, course, course.markOf(medal)),
                            {height * 0.62F,
                             medal <= earned ? colorOf(medal) : ink::white,
                             kiln::Align::Left,
                             {},
                             row.size.x / 3 - height * 1.25F});
    }
}

} // namespace lava
