#include "lava/sim/modes/standings.h"
#include "lava/view/hud/figures.h"
#include "lava/view/hud/hud_parts.h"

namespace lava {
namespace {

// In the area's units.
constexpr float plateMargin = 1.8F;
constexpr float plateHeight = 6.4F;

kiln::Rect drawPlate(const Theme& theme, const Area& area, float across, float width) {
    const kiln::Rect plate{area.rect.corner + glm::vec2(across, plateMargin) * area.unit,
                           glm::vec2(width, plateHeight) * area.unit};
    theme.canvas().box(plate, {kiln::faded(ink::dark, 0.78F), plate.size.y});
    return plate;
}

// One chip for each golem, the player's own first. Gold marks whoever leads, or has match point.
void drawPoints(const HudContext& hud, const Area& area) {
    constexpr float chipWidth = 12.6F;
    const State& state = hud.state();
    const Mode mode = hud.stage().mode;
    const Theme& theme = hud.theme;
    const int leader = mode == Mode::LastGolem ? noSeat : leaderOf(state, mode);
    float across = plateMargin;
    bool matchPoint = false;
    for (int place = 0; place < maxSeats; ++place) {
        const int seat = (hud.seat + place) % maxSeats;
        if (!state.occupied(seat)) {
            continue;
        }
        const bool withTarget = place == 0 && mode == Mode::LastGolem;
        const kiln::Rect chip = drawPlate(theme, area, across, chipWidth + (withTarget ? 5 : 0));
        const bool ahead =
            hasMatchPoint(hud.world.snapshot(), seat) || (leader != noSeat && state.allied(seat, leader));
        if (ahead || place == 0) {
            theme.canvas().box(chip, {ahead ? ink::gold : cast[seat].color, chip.size.y, 0.5F * area.unit});
        }
        const std::string points = std::to_string(pointsOf(state, mode, seat));
        theme.icon(cast[seat].emblem, chip.at(0, 0.5F) + glm::vec2(3.6F * area.unit, 0), 4.2F * area.unit,
                   cast[seat].color);
        theme.canvas().text(chip.center() + glm::vec2(2.2F * area.unit, 0),
                            withTarget
                                ? theme.say("hud.wins", {points, std::to_string(hud.stage().winsNeeded)})
                                : theme.say("figure.count", {points}),
                            {.height = 4.2F * area.unit,
                             .color = ahead ? ink::gold : ink::white,
                             .maxWidth = chip.size.x - 7 * area.unit});
        across += chip.size.x / area.unit + 0.6F;
        matchPoint = matchPoint || hasMatchPoint(hud.world.snapshot(), seat);
    }
    if (matchPoint) {
        theme.label(area.rect.corner + glm::vec2(plateMargin + 1, 11.2F) * area.unit,
                    theme.say("hud.match_point"), {3.6F * area.unit, ink::gold, kiln::Align::Left});
    }
}

// The count so far, and the medal that is next to be won or lost.
void drawTrialProgress(const HudContext& hud, const Area& area) {
    const Course& course = hud.stage().course;
    const Theme& theme = hud.theme;
    const int tally = course.tally(hud.state());
    const kiln::TextStyle style{.height = 4.2F * area.unit, .maxWidth = 13 * area.unit};
    const kiln::Rect count = drawPlate(theme, area, plateMargin, 22);
    theme.icon(Icon::Flag, count.at(0.18F, 0.5F), 4.4F * area.unit, cast[hud.seat].color);
    theme.canvas().text(count.at(0.62F, 0.5F),
                        course.race
                            ? theme.say("hud.wins", {std::to_string(tally), std::to_string(course.target)})
                            : resultText(theme, course, tally),
                        style);

    const Medal held = course.medalFor(course.race ? hud.state().clock / ticksPerTenth : tally);
    const Medal next =
        course.race || held == Medal::Gold ? held : static_cast<Medal>(static_cast<int>(held) + 1);
    if (next != Medal::None) {
        const kiln::Rect mark = drawPlate(theme, area, plateMargin + 22.6F, 22);
        drawMedal(theme, next, mark.at(0.16F, 0.5F), 5.6F * area.unit);
        theme.canvas().text(mark.at(0.62F, 0.5F), resultText(theme, course, course.markOf(next)), style);
    }
}

void drawClock(const HudContext& hud, const Area& area) {
    constexpr int lastSeconds = 10;
    const State& state = hud.state();
    const Theme& theme = hud.theme;
    const bool race = hud.stage().mode == Mode::Trial && hud.stage().course.race;
    const int left =
        (std::max(0, ticksLeft(state, hud.stage())) + kiln::ticksPerSecond - 1) / kiln::ticksPerSecond;
    const float beat = left <= lastSeconds ? 1 - kiln::toSeconds(state.clock % kiln::ticksPerSecond) : 0;
    const kiln::Rect plate =
        drawPlate(theme, area, std::max(56.0F, area.rect.size.x / area.unit / 2 - 8), 16);
    theme.canvas().text(plate.center(), clockText(theme, race ? state.clock / kiln::ticksPerSecond : left),
                        {.height = (4.6F + 0.6F * beat * beat) * area.unit,
                         .color = left <= lastSeconds ? ink::lava : ink::cream});
}

} // namespace

void drawStandings(const HudContext& hud, const Area& area) {
    if (hud.state().phase == Phase::Warmup) {
        return;
    }
    hud.stage().mode == Mode::Trial ? drawTrialProgress(hud, area) : drawPoints(hud, area);
    if (hud.stage().mode != Mode::LastGolem) {
        drawClock(hud, area);
    }
}

} // namespace lava
