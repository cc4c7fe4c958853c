#include "lava/sim/powers.h"
#include "lava/view/hud/hud_parts.h"

namespace lava {
namespace {

/// Returns where it was drawn, or nothing if `body` is out of view.
std::optional<glm::vec2> markOver(const Theme& theme, const Area& area, const kiln::Camera& camera,
                                  glm::vec3 body, float height, Mark mark) {
    const float radius = 2 * area.unit;
    const std::optional<glm::vec2> pixel = camera.toScreen(body);
    if (!pixel || !area.rect.contains(*pixel)) {
        return std::nullopt;
    }
    const glm::vec2 top = camera.toScreen(body + up * height).value_or(*pixel) - glm::vec2(0, radius * 1.4F);
    const glm::vec2 center = area.rect.grown(-radius).nearest(top);
    theme.badge(mark.icon, center, radius, mark.color);
    return center;
}

void markAtEdge(const Theme& theme, const Area& area, glm::vec2 bearing, Mark mark) {
    const float radius = 2 * area.unit;
    const float side = bearing.x < 0 ? -1 : 1;
    const glm::vec2 center =
        area.at(50 + 50 * side, 50 + 22 * bearing.y) - glm::vec2(side * radius * 2.6F, 0);
    theme.badge(mark.icon, center, radius * 0.85F, kiln::faded(mark.color, 0.9F));
    theme.icon(Icon::Arrow, center + glm::vec2(side * radius * 1.5F, 0), radius * 1.3F, mark.color,
               side * kiln::pi / 2);
}

} // namespace

void drawMarkers(const HudContext& hud, const Area& area, const kiln::Camera& camera) {
    constexpr float chestHeight = 1.2F;
    const kiln::Layout::Scrolling inTheWorld(hud.theme.canvas().layout());
    const State& state = hud.state();
    for (int power = 0; power < powerCount && hud.golem().alive; ++power) {
        if (state.pickups[power] != noSite) {
            markOver(hud.theme, area, camera, pickupPosition(hud.ground(), state.pickups[power]), 1,
                     lookOf(static_cast<Power>(power)));
        }
    }
    const bool crownIsLoose = state.crown.inPlay && state.crown.wearer == noSeat;
    if (const std::optional<glm::vec3> goal = crownIsLoose ? state.crown.position : state.beacon) {
        const Mark mark{crownIsLoose ? Icon::Crown : Icon::Flag, ink::gold};
        if (!markOver(hud.theme, area, camera, *goal, 1, mark)) {
            markAtEdge(hud.theme, area, kiln::directionOr(flat(camera.toLocal(*goal)), {0, 1}), mark);
        }
    }
    for (int seat = 0; seat < state.seats; ++seat) {
        if (seat == hud.seat || !state.golems[seat].alive) {
            continue;
        }
        const Theme& theme = hud.theme;
        const Mark mark = state.crown.wearer == seat ? Mark{Icon::Crown, ink::gold}
                                                     : Mark{cast[seat].emblem, cast[seat].color};
        const bool ally = state.allied(seat, hud.seat);
        const glm::vec3 chest = hud.world.stance(seat).position + up * chestHeight;
        const auto badge = markOver(theme, area, camera, chest,
                                    cast[seat].height * state.golems[seat].size - chestHeight, mark);
        if (badge && ally) {
            theme.label(*badge - glm::vec2(0, 3.8F * area.unit), theme.say("hud.ally"), {3.2F * area.unit});
        } else if (!badge && !ally && hud.golem().alive) {
            markAtEdge(theme, area, kiln::directionOr(flat(camera.toLocal(chest)), {0, 1}), mark);
        }
    }
}

} // namespace lava
