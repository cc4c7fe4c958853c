#include "lava/view/hud/announcer.h"

#include "engine/core/fixed_step.h"
#include "lava/sim/modes/standings.h"
#include "lava/view/hud/figures.h"

namespace lava {
namespace {

using kiln::faded;
using kiln::progress;

constexpr float secondsOfAlarm = 3;
constexpr float secondsOfFight = 0.7F;
// In the safe area's units.
constexpr float bandHeight = 13;

/// From 0 to 1, overshooting a little on the way.
float popIn(float seconds) {
    const float left = 1 - progress(seconds, 0, 0.28F);
    return 1 - left * left * (2.7F * left - 1.7F);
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

/// Sudden death, or overtime.
float secondsSinceAlarm(const Snapshot& snapshot) {
    const Stage& stage = *snapshot.stage;
    return stage.mode == Mode::LastGolem
               ? kiln::toSeconds(snapshot.state.clock) - stage.tuning.suddenDeathStart
               : -kiln::toSeconds(ticksLeft(snapshot.state, stage));
}

/// From 0 while there is no banner to 1 while there is.
float bannerPresence(const Snapshot& snapshot) {
    constexpr float sliding = 0.15F;
    if (!snapshot.state.undecided()) {
        return snapshot.state.phase == Phase::Countdown ? 1 : 0;
    }
    const float sinceAlarm = secondsSinceAlarm(snapshot);
    return std::max(progress(kiln::toSeconds(snapshot.state.clock), secondsOfFight + sliding, secondsOfFight),
                    std::min(progress(sinceAlarm, -sliding, 0),
                             progress(sinceAlarm, secondsOfAlarm + sliding, secondsOfAlarm)));
}

// It comes in the thick of the fight, so without a band it has to find room among the view's own news.
void drawAlarm(const Theme& theme, const Area& safe, Mode mode, bool onBand, float age) {
    const std::string_view heading =
        theme.say(mode == Mode::LastGolem ? "round.sudden_death" : "round.overtime");
    const std::string_view advice =
        theme.say(mode == Mode::LastGolem ? "round.sudden_death.advice" : "round.overtime.advice");
    const kiln::Rect screen = theme.canvas().screen();
    const float scale = onBand ? 0.75F : 1;
    const glm::vec2 size =
        glm::vec2(std::max(theme.canvas().textWidth(heading, 10), theme.canvas().textWidth(advice, 5)), 16) *
        (safe.unit * scale);
    const kiln::Rect room = onBand
                                ? kiln::Rect::around(screen.center(), size)
                                : theme.canvas().layout().place("alarm", {&size, 1}, {0.5F, 0.12F}, screen);
    shout(theme, safe, room.at(0.5F, 0.3F), heading, 9 * scale, ink::lava, age, secondsOfAlarm);
    shout(theme, safe, room.at(0.5F, 0.8F), advice, 4.5F * scale, ink::cream, age, secondsOfAlarm);
}

// An icon for each that is on, crossed out where it takes something away.
void drawVariants(const Theme& theme, glm::vec2 middle, float radius, const Variants& variants) {
    const float step = 2.25F * radius;
    glm::vec2 center = middle - glm::vec2(step * static_cast<float>(variants.count() - 1) / 2, 0);
    for (std::size_t index = 0; index < variantNames.size(); ++index) {
        if (const auto variant = static_cast<Variant>(index); variants.has(variant)) {
            theme.badge(variantIcons[index], center, radius, ink::gold);
            if (variant == Variant::NoPickups || variant == Variant::NoWisps) {
                theme.canvas().line(center - 0.7F * radius, center + 0.7F * radius, 0.22F * radius,
                                    ink::lava);
            }
            center.x += step;
        }
    }
}

void drawCountdown(const Theme& theme, const Area& safe, const Snapshot& snapshot, const AnnouncerDesc& desc,
                   float seconds) {
    const Stage& stage = *snapshot.stage;
    const kiln::Rect screen = theme.canvas().screen();
    const float length = kiln::toSeconds(ticksOfCountdown(snapshot.state, stage));
    const float left = std::max(length - seconds, 0.001F);
    const std::string count = std::to_string(static_cast<int>(std::ceil(left)));
    const auto heading = !desc.title.empty()
                             ? theme.say("figure.count", {desc.title})
                             : theme.say(stage.arena.name.empty() ? "round.number" : "round.heading",
                                         {std::to_string(snapshot.state.round), theme.say(stage.arena.name)});
    const auto aim =
        stage.surprise
            ? theme.say("round.surprise",
                        {theme.sayJoined({"variant", variantNames[static_cast<int>(*stage.surprise)]})})
            : theme.say("figure.count", {snapshot.state.round == 1 ? desc.aim : ""});
    if (desc.stacked) {
        const glm::vec2 middle = screen.center();
        const float width = 76 * safe.unit;
        shout(theme, safe, middle, count, 11, ink::gold, std::ceil(left) - left, 1);
        theme.label(middle - glm::vec2(8 * safe.unit, 0), heading,
                    {5.5F * safe.unit, ink::cream, kiln::Align::Right, {}, width});
        theme.label(middle + glm::vec2(8, stage.variants.count() > 0 ? -3 : 0) * safe.unit, aim,
                    {4 * safe.unit, ink::white, kiln::Align::Left, {}, width});
        const float across = 8 + 2.8F * static_cast<float>(stage.variants.count());
        drawVariants(theme, middle + glm::vec2(across, aim.empty() ? 0 : 3) * safe.unit, 2.5F * safe.unit,
                     stage.variants);
    } else {
        const glm::vec2 top = screen.at(0.5F, 0.18F);
        shout(theme, safe, top, heading, 6.5F, ink::cream, seconds, length);
        if (!aim.empty()) {
            theme.caption(top + glm::vec2(0, 8 * safe.unit), aim,
                          {.height = 4.4F * safe.unit, .maxWidth = 160 * safe.unit});
        }
        shout(theme, safe, top + glm::vec2(0, 21 * safe.unit), count, 16, ink::gold, std::ceil(left) - left,
              1);
        // A trial's aim says all that matters of them.
        drawVariants(theme, safe.at(50, 68), 4 * safe.unit,
                     stage.mode == Mode::Trial ? Variants() : stage.variants);
    }
    theme.dim(progress(seconds, 0.3F, 0));
}

void drawWinner(const Theme& theme, const Area& safe, const Snapshot& snapshot, float seconds) {
    const State& state = snapshot.state;
    const Stage& stage = *snapshot.stage;
    const bool nobody = state.winner == noSeat;
    const Medal medal =
        stage.mode == Mode::Trial ? stage.course.medalFor(stage.course.result(state)) : Medal::None;
    const auto text =
        stage.mode == Mode::Trial
            ? theme.say("figure.count", {theme.sayJoined({"medal", medalNames[static_cast<int>(medal)]})})
        : nobody                  ? theme.say("round.drawn", {})
        : endsMatch(state, stage) ? theme.winners(state, "results.heading", "results.heading.team")
                                  : theme.winners(state, "round.won", "round.won.team");
    shout(theme, safe, safe.at(50, 67), text, 9,
          nobody                 ? ink::cream
          : medal != Medal::None ? colorOf(medal)
                                 : brightColorOf(state.winner),
          seconds, kiln::toSeconds(ticksOfScores(state, stage)));
}

void drawScoreCard(const Theme& theme, const kiln::Rect& card, float unit, const Snapshot& snapshot, int seat,
                   bool awarded) {
    const State& state = snapshot.state;
    const Stage& stage = *snapshot.stage;
    theme.panel(card, unit);
    if (state.hasWon(seat)) {
        theme.canvas().box(card, {ink::gold, 3 * unit, 0.7F * unit});
    }
    theme.icon(cast[seat].emblem, card.at(0.15F, 0.5F), 6.5F * unit, cast[seat].color);
    theme.canvas().text(card.at(0.3F, 0.29F), theme.name(seat),
                        {4.2F * unit, brightColorOf(seat), kiln::Align::Left, {}, 22 * unit});
    const int points = pointsOf(state, stage.mode, seat);
    if (stage.mode == Mode::LastGolem) {
        const float size = std::min(4.6F, 23 / Theme::winsWidth(1, stage.winsNeeded)) * unit;
        theme.wins(card.at(0.29F, 0.71F), size, points - (state.hasWon(seat) && !awarded ? 1 : 0),
                   stage.winsNeeded, ink::gold);
    } else {
        theme.icon(stage.mode == Mode::Crown ? Icon::Crown : Icon::Flame, card.at(0.36F, 0.71F), 4.4F * unit,
                   ink::gold);
        theme.canvas().text(card.at(0.45F, 0.71F), std::to_string(points),
                            {4.4F * unit, ink::white, kiln::Align::Left});
    }
}

} // namespace

void drawAnnouncements(const Theme& theme, const Snapshot& snapshot, const AnnouncerDesc& desc) {
    const kiln::Rect screen = theme.canvas().screen();
    const Area safe = Area::safeArea(screen);
    const State& state = snapshot.state;
    const float sinceTick = desc.blend * kiln::tickSeconds;
    if (const float presence = bannerPresence(snapshot); desc.stacked && presence > 0) {
        theme.canvas().box(
            kiln::Rect::around(screen.center(), {screen.size.x, bandHeight * safe.unit * presence}),
            {ink::dark});
    }
    if (state.phase == Phase::Countdown) {
        drawCountdown(theme, safe, snapshot, desc, kiln::toSeconds(state.phaseTicks) + sinceTick);
    } else if (state.phase == Phase::RoundOver) {
        drawWinner(theme, safe, snapshot, kiln::toSeconds(state.phaseTicks) + sinceTick);
    } else if (state.undecided()) {
        const float sinceAlarm = secondsSinceAlarm(snapshot) + sinceTick;
        shout(theme, safe, screen.at(0.5F, desc.stacked ? 0.5F : 0.39F),
              theme.say(snapshot.stage->mode == Mode::Trial ? "round.start" : "round.fight"),
              desc.stacked ? 11 : 16, ink::gold, kiln::toSeconds(state.clock) + sinceTick, secondsOfFight);
        if (sinceAlarm >= 0 && sinceAlarm < secondsOfAlarm) {
            drawAlarm(theme, safe, snapshot.stage->mode, desc.stacked, sinceAlarm);
        }
    }
}

void drawScoreboard(const Theme& theme, const Snapshot& snapshot, float blend) {
    constexpr glm::vec2 cardSize(35, 12);
    const State& state = snapshot.state;
    if (state.phase != Phase::RoundOver) {
        return;
    }
    const Area safe = theme.safeArea();
    const float seconds = kiln::toSeconds(state.phaseTicks) + blend * kiln::tickSeconds;
    const float step = (cardSize.x + 1.5F) * safe.unit;
    glm::vec2 center = safe.at(50, 81) - glm::vec2(step * static_cast<float>(state.golemCount() - 1) / 2, 0);
    for (int seat = 0; seat < state.seats && snapshot.stage->mode != Mode::Trial && seconds > 0.2F; ++seat) {
        if (state.occupied(seat)) {
            // The new crown arrives a moment after the cards.
            drawScoreCard(theme, kiln::Rect::around(center, cardSize * safe.unit), safe.unit, snapshot, seat,
                          seconds > 0.7F);
            center.x += step;
        }
    }
    const float length = kiln::toSeconds(ticksOfScores(state, *snapshot.stage));
    theme.dim(progress(seconds, length - 0.25F, length - 0.03F));
}

Area clearOfSeam(Area area, const Snapshot& snapshot, const kiln::Rect& screen) {
    if (area.rect.size.y < screen.size.y * 0.75F) {
        const float inset = bandHeight / 2 * Area::safeArea(screen).unit * bannerPresence(snapshot);
        area.rect.corner.y += area.rect.center().y > screen.center().y ? inset : 0;
        area.rect.size.y -= inset;
    }
    return area;
}

} // namespace lava
