#include "robodash/view/hud/goals.h"

namespace robodash {

std::pmr::string describe(const Theme& theme, const Mission& mission) {
    return theme.say(Name("mission.", featNames[static_cast<int>(mission.feat)]),
                     {std::to_string(mission.target)});
}

std::pmr::string describe(const Theme& theme, const Goal& goal) {
    return theme.say(Name("goal.", measureNames[static_cast<int>(goal.measure)]),
                     {std::to_string(goal.target)});
}

std::pmr::string describe(const Theme& theme, const Unlock& unlock) {
    if (unlock.starter) {
        return theme.say("unlock.robot", {theme.say(Name("robot.", nameOf(*unlock.starter)))});
    }
    return unlock.paint ? theme.say("unlock.paint", {theme.say(Name("paint.", nameOf(*unlock.paint)))})
                        : theme.say("unlock.glory", {});
}

void drawProgress(const Theme& theme, const kiln::Rect& rect, std::string_view words, int reached,
                  int target) {
    kiln::Canvas& canvas = theme.canvas();
    const float height = std::max(rect.size.y * 0.58F, 3.4F * theme.safeArea().unit);
    const std::pmr::string count =
        theme.say("goal.progress", {std::to_string(std::min(reached, target)), std::to_string(target)});
    const float room = rect.size.x - canvas.textWidth(count, height) - height / 2;
    const kiln::Rect bar{rect.at(0, 0.82F), rect.size * glm::vec2(1, 0.16F)};
    const float share = kiln::saturate(static_cast<float>(reached) / static_cast<float>(target));
    canvas.text(rect.at(0, 0.36F), words, {height, ink::cream, kiln::Align::Left, {}, room});
    canvas.text(rect.at(1, 0.36F), count, {height, ink::gold, kiln::Align::Right});
    canvas.box(bar, {kiln::faded(ink::white, 0.16F), bar.size.y / 2});
    canvas.box({bar.corner, bar.size * glm::vec2(share, 1)}, {ink::gold, bar.size.y / 2});
}

void drawMissions(const Theme& theme, const kiln::Rect& rect, const Workshop& workshop) {
    const float step = rect.size.y / missionsAtOnce;
    const float height = 0.94F * step;
    kiln::Rect row{rect.corner + glm::vec2(0, (step - height) / 2), {rect.size.x, height}};
    for (const int place : workshop.activeMissions()) {
        drawProgress(theme, row, describe(theme, missions[place]), workshop.progressOf(place),
                     missions[place].target);
        row.corner.y += step;
    }
}

} // namespace robodash
