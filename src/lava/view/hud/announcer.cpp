#include "lava/view/hud/announcer.h"

#include "engine/core/fixed_step.h"
#include "lava/match/session.h"

namespace lava {
namespace {

using kiln::faded;
using kiln::progress;

constexpr float secondsOfAlarm = 3;

/// From 0 to 1, overshooting a little on the way.
float popIn(float seconds) {
    const float left = 1 - progress(seconds, 0, 0.28F);
    return 1 - left * left * (2.7F * left - 1.7F);
}

/// Of the screen and not of the safe area, which keeps a shout clear of the hints where two views meet.
glm::vec2 percentDown(const Theme& theme, float percent) {
    return theme.canvas().screen().at(0.5F, percent / 100);
}

void shout(const Theme& theme, const Area& safe, glm::vec2 center, std::string_view text, float height,
           glm::vec4 color, float age, float lasting) {
    if (age >= 0 && age < lasting) {
        theme.label(center, text,
                    {.height = std::max(1.0F, height * safe.unit * popIn(age)),
                     .color = faded(color, progress(age, lasting, lasting - 0.15F)),
                     .maxWidth = 165 * safe.unit});
    }
}

// It comes in the thick of the fight, so it has to find room among each view's own news.
void drawAlarm(const Theme& theme, const Area& safe, float age) {
    const kiln::Rect screen = theme.canvas().screen();
    const float width = std::max(theme.canvas().textWidth(theme.say("round.sudden_death"), 10),
                                 theme.canvas().textWidth(theme.say("round.sudden_death.advice"), 5));
    const glm::vec2 size = glm::vec2(width, 16) * safe.unit;
    const kiln::Rect room = theme.canvas().layout().place("alarm", {&size, 1}, {0.5F, 0.1F}, screen);
    shout(theme, safe, room.at(0.5F, 0.3F), theme.say("round.sudden_death"), 9, ink::lava, age,
          secondsOfAlarm);
    shout(theme, safe, room.at(0.5F, 0.8F), theme.say("round.sudden_death.advice"), 4.5F, ink::cream, age,
          secondsOfAlarm);
}

// An icon for each that is on, crossed out where it takes something away.
void drawVariants(const Theme& theme, const Area& safe, const Variants& variants) {
    constexpr float step = 9;
    float across = -step * static_cast<float>(variants.count() - 1) / 2;
    for (std::size_t variant = 0; variant < variantNames.size(); ++variant) {
        if (variants.has(static_cast<Variant>(variant))) {
            const glm::vec2 center = safe.at(50, 68) + glm::vec2(across * safe.unit, 0);
            theme.badge(variantIcons[variant], center, 4 * safe.unit, ink::gold);
            if (static_cast<Variant>(variant) >= Variant::NoPickups) {
                theme.canvas().line(center - 2.8F * safe.unit, center + 2.8F * safe.unit, 0.9F * safe.unit,
                                    ink::lava);
            }
            across += step;
        }
    }
}

void drawCountdown(const Theme& theme, const Area& safe, const Snapshot& snapshot, float seconds) {
    const float length = snapshot.stage->tuning.countdownSeconds;
    const float left = std::max(length - seconds, 0.001F);
    theme.canvas().box(theme.canvas().screen(), {faded(ink::dark, progress(seconds, 0.4F, 0))});
    const auto heading =
        theme.say(snapshot.stage->arena.name.empty() ? "round.number" : "round.heading",
                  {std::to_string(snapshot.state.round), theme.say(snapshot.stage->arena.name)});
    shout(theme, safe, percentDown(theme, 14), heading, 6, ink::cream, seconds, length);
    shout(theme, safe, percentDown(theme, 28), std::to_string(static_cast<int>(std::ceil(left))), 22,
          ink::gold, std::ceil(left) - left, 1);
    drawVariants(theme, safe, snapshot.stage->variants);
}

void drawScores(const Theme& theme, const Area& safe, const Snapshot& snapshot, float seconds) {
    const State& state = snapshot.state;
    const float length = snapshot.stage->tuning.scoresSeconds;
    const bool drawn = state.winner == noSeat;
    shout(theme, safe, percentDown(theme, 16),
          drawn ? theme.say("round.drawn", {}) : theme.winners(state, "round.won", "round.won.team"), 10,
          drawn ? ink::cream : brightColorOf(state.winner), seconds, length);

    const float unit = safe.unit;
    const int needed = snapshot.stage->winsNeeded;
    const float rowHeight = 6.4F * unit;
    const glm::vec2 size(30 * unit + Theme::winsWidth(5.4F * unit, needed),
                         rowHeight * static_cast<float>(state.golemCount()) + 3 * unit);
    const float risen = glm::mix(theme.canvas().screen().size.y, safe.at(0, 96).y - size.y,
                                 popIn(seconds - secondsBeforeScores));
    const kiln::Rect board{{safe.at(50, 0).x - size.x / 2, risen}, size};
    theme.panel(board, unit);
    glm::vec2 row = board.corner + glm::vec2(0, 1.5F * unit - rowHeight / 2);
    for (int seat = 0; seat < state.seats; ++seat) {
        if (!state.occupied(seat)) {
            continue;
        }
        row.y += rowHeight;
        // The new crown arrives a moment after the board.
        const int wins =
            state.scores[seat].wins - (state.hasWon(seat) && seconds < secondsBeforeScores + 0.5F ? 1 : 0);
        theme.icon(cast[seat].emblem, row + glm::vec2(5 * unit, 0), 4.8F * unit, cast[seat].color);
        theme.label(row + glm::vec2(9 * unit, 0), theme.name(seat),
                    {4.6F * unit, cast[seat].color, kiln::Align::Left, {}, 17 * unit});
        theme.wins(row + glm::vec2(27 * unit, 0), 5.4F * unit, wins, needed, ink::gold);
    }
    theme.canvas().box(theme.canvas().screen(),
                       {faded(ink::dark, progress(seconds, length - 0.35F, length - 0.05F))});
}

} // namespace

void drawAnnouncements(const Theme& theme, const Snapshot& snapshot, float blend) {
    const Area safe = Area::safeArea(theme.canvas().screen());
    const State& state = snapshot.state;
    const float sinceTick = blend * kiln::tickSeconds;
    if (state.phase == Phase::Countdown) {
        drawCountdown(theme, safe, snapshot, kiln::toSeconds(state.phaseTicks) + sinceTick);
    } else if (state.phase == Phase::RoundOver) {
        drawScores(theme, safe, snapshot, kiln::toSeconds(state.phaseTicks) + sinceTick);
    } else if (state.undecided()) {
        const float seconds = kiln::toSeconds(state.clock) + sinceTick;
        const float sinceAlarm = seconds - snapshot.stage->tuning.suddenDeathStart;
        shout(theme, safe, percentDown(theme, 28), theme.say("round.fight"), 18, ink::gold, seconds, 0.7F);
        if (sinceAlarm >= 0 && sinceAlarm < secondsOfAlarm) {
            drawAlarm(theme, safe, sinceAlarm);
        }
    }
}

} // namespace lava
