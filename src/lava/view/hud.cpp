#include "lava/view/hud.h"

#include "engine/core/fixed_step.h"

namespace lava {
namespace {

using kiln::faded;
using kiln::Rect;

// A small view gets a larger share, so that its text is still readable.
Area areaOf(const Rect& viewport, const Rect& screen) {
    const float share = std::min(viewport.size.y, viewport.size.x * 0.7F);
    return {viewport, glm::mix(share, std::min(screen.size.y, screen.size.x * 0.7F), 0.45F) / 100};
}

} // namespace

Hud::Hud(const Theme& theme, const Simulation& simulation, const WorldView& world, int seat, SeatKind kind)
    : theme_(theme), simulation_(simulation), world_(world), seat_(seat), kind_(kind) {}

void Hud::react(const Event& event) {
    if (event.kind == Event::Kind::Hit && event.other == seat_) {
        hitMarker_ = 1;
    } else if (event.kind == Event::Kind::Hit && event.seat == seat_) {
        hurt_ = 1;
        lastHitTaken_ = event;
    } else if (event.kind == Event::Kind::KnockedOut && (event.seat == seat_ || event.other == seat_)) {
        burn_ = event.seat == seat_ ? 1 : burn_;
        newsLeft_ = 1;
        news_ = event;
    } else if (event.kind == Event::Kind::RoundBegan) {
        hitMarker_ = hurt_ = burn_ = newsLeft_ = 0;
    }
}

void Hud::advance(float seconds) {
    const auto fade = [seconds](float& left, float lasting) {
        left = std::max(0.0F, left - seconds / lasting);
    };
    fade(hitMarker_, 0.35F);
    fade(hurt_, 1.2F);
    fade(burn_, 0.9F);
    fade(newsLeft_, 3);
}

void Hud::draw(const View& view) const {
    const Area area = areaOf(view.camera.viewport, theme_.canvas().screen());
    const State& state = simulation_.state();
    drawTint(area);
    if (state.phase == Phase::RoundOver || state.phase == Phase::MatchOver) {
        return;
    }
    drawRivals(area, view.camera);
    if (state.golems[seat_].alive) {
        drawGroundWarning(area);
        drawCrosshair(area);
        drawHitDirection(area);
        drawCooldowns(area);
    }
    drawScore(area);
    drawNews(area);
}

void Hud::drawTint(const Area& area) const {
    const State& state = simulation_.state();
    if (burn_ > 0) {
        theme_.canvas().gradient(area.rect, faded(ink::lava, burn_), faded(ink::gold, burn_ * 1.4F));
    }
    if (state.winner == seat_) {
        const float shown = kiln::saturate(kiln::toSeconds(state.phaseTicks) * 4);
        theme_.canvas().gradient(area.rect, faded(cast[seat_].color, 0.5F * shown),
                                 faded(cast[seat_].color, 0.15F * shown));
    }
}

// An emblem over each rival in view, and an arrow at the edge for each that is not.
void Hud::drawRivals(const Area& area, const kiln::Camera& camera) const {
    const State& state = simulation_.state();
    const float radius = 2 * area.unit;
    for (int seat = 0; seat < state.seats; ++seat) {
        if (seat == seat_ || !state.golems[seat].alive) {
            continue;
        }
        const Character& rival = cast[seat];
        const glm::vec3 feet = world_.stance(seat).position;
        const std::optional<glm::vec2> chest = camera.toScreen(feet + up * 1.2F);
        if (chest && area.rect.contains(*chest)) {
            const glm::vec2 top =
                camera.toScreen(feet + up * rival.height).value_or(*chest) - glm::vec2(0, radius * 1.4F);
            theme_.badge(rival.emblem,
                         glm::clamp(top, area.rect.corner + radius, area.rect.at(1, 1) - radius), radius,
                         rival.color);
        } else if (state.golems[seat_].alive) {
            const glm::vec2 bearing = kiln::directionOr(flat(camera.toLocal(feet)), {0, 1});
            const float side = bearing.x < 0 ? -1 : 1;
            const glm::vec2 center =
                area.at(50 + 50 * side, 50 + 22 * bearing.y) - glm::vec2(side * radius * 2.6F, 0);
            theme_.badge(rival.emblem, center, radius * 0.85F, faded(rival.color, 0.9F));
            theme_.icon(Icon::Arrow, center + glm::vec2(side * radius * 1.5F, 0), radius * 1.3F, rival.color,
                        side * kiln::pi / 2);
        }
    }
}

void Hud::drawCrosshair(const Area& area) const {
    kiln::Canvas& canvas = theme_.canvas();
    const glm::vec2 center = area.rect.center();
    const float unit = area.unit;
    canvas.arc(center, 1.1F * unit, {faded(ink::dark, 0.6F), 0.75F * unit});
    canvas.arc(center, 1.1F * unit, {ink::white, 0.35F * unit});
    if (hitMarker_ > 0) {
        for (const glm::vec2 way : {glm::vec2(1, 1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(-1, -1)}) {
            const glm::vec2 from = center + way * unit * (2.6F - hitMarker_);
            canvas.line(from, from + way * unit * 1.5F, unit, faded(ink::dark, hitMarker_));
            canvas.line(from, from + way * unit * 1.5F, unit * 0.55F, faded(ink::white, hitMarker_ * 2));
        }
    }
}

void Hud::drawHitDirection(const Area& area) const {
    if (hurt_ > 0) {
        constexpr float sweep = kiln::radians(50);
        const float bearing = world_.stance(seat_).yaw - yawOf(-flat(lastHitTaken_.direction));
        const auto arc = [&](glm::vec4 color, float stroke) {
            theme_.canvas().arc(area.rect.center(), 15 * area.unit,
                                {faded(color, hurt_ * 2), stroke * area.unit, bearing - sweep / 2, sweep});
        };
        arc(ink::dark, 2.2F);
        arc(cast[lastHitTaken_.other].color, 1.4F);
    }
}

void Hud::drawCooldowns(const Area& area) const {
    struct Ability {
        Icon icon;
        float side;
        int ticksLeft;
        float seconds;
        // By SeatKind.
        std::array<std::string_view, 2> hints;
    };
    const Golem& golem = simulation_.state().golems[seat_];
    const Tuning& tuning = simulation_.tuning();
    // Each is on the side of the button that works it.
    const float throwSide = kind_ == SeatKind::Gamepad ? 1 : -1;
    const float radius = 3.9F * area.unit;
    for (const Ability& ability : {Ability{Icon::Rock,
                                           throwSide,
                                           golem.throwCooldown,
                                           tuning.rockCooldown,
                                           {"hint.throw.keyboard", "hint.throw.gamepad"}},
                                   Ability{Icon::Shove,
                                           -throwSide,
                                           golem.shoveCooldown,
                                           tuning.shoveCooldown,
                                           {"hint.shove.keyboard", "hint.shove.gamepad"}}}) {
        const glm::vec2 center = area.at(50, 100) + glm::vec2(ability.side * 1.25F, -1.55F) * radius;
        const float filled = 1 - kiln::saturate(kiln::toSeconds(ability.ticksLeft) / ability.seconds);
        theme_.badge(ability.icon, center, radius,
                     ability.ticksLeft == 0 ? ink::white : faded(ink::muted, 0.75F));
        theme_.canvas().arc(
            center, radius,
            {.color = cast[seat_].color, .stroke = 0.8F * area.unit, .sweep = kiln::tau * filled});
        if (kind_ != SeatKind::Bot && simulation_.state().round == 1) {
            theme_.label(
                center + glm::vec2(ability.side * radius * 1.35F, 0),
                theme_.say(ability.hints[static_cast<int>(kind_)]),
                {2.9F * area.unit, ink::white, ability.side < 0 ? kiln::Align::Right : kiln::Align::Left});
        }
    }
    if (kind_ != SeatKind::Bot && simulation_.state().round == 1 &&
        simulation_.state().clock < kiln::toTicks(6)) {
        theme_.label(area.at(50, 100) - glm::vec2(0, radius * 3.3F),
                     theme_.say(kind_ == SeatKind::Keyboard ? "hint.move.keyboard" : "hint.move.gamepad"),
                     {.height = 2.9F * area.unit, .maxWidth = area.rect.size.x * 0.92F});
    }
}

void Hud::drawScore(const Area& area) const {
    const Character& own = cast[seat_];
    const float unit = area.unit;
    const int needed = simulation_.rules().winsNeeded;
    const float crownSize = 4.2F * unit;
    const Rect plate{area.rect.corner + 1.8F * unit,
                     {8.2F * unit + Theme::winsWidth(crownSize, needed), 6.4F * unit}};
    theme_.canvas().box(plate, {faded(ink::dark, 0.75F), plate.size.y});
    theme_.icon(own.emblem, plate.at(0, 0.5F) + glm::vec2(3.6F * unit, 0), 4.8F * unit, own.color);
    theme_.wins(plate.at(0, 0.5F) + glm::vec2(6.6F * unit, 0), crownSize,
                simulation_.state().scores[seat_].wins, needed, ink::gold);
}

// The ground that matters most is the piece a player cannot see: the one underfoot.
void Hud::drawGroundWarning(const Area& area) const {
    const int piece = simulation_.arena().pieceAt(flat(world_.stance(seat_).position));
    const float seconds = kiln::toSeconds(simulation_.state().clock);
    const SuddenDeath& suddenDeath = simulation_.suddenDeath();
    if (piece == noPiece || seconds < suddenDeath.crackTime(piece) || seconds > suddenDeath.dropTime(piece)) {
        return;
    }
    const float pulse = 0.55F + 0.15F * std::sin(seconds * 12);
    theme_.canvas().gradient({area.at(0, 60), area.rect.size * glm::vec2(1, 0.4F)}, faded(ink::lava, 0),
                             faded(ink::lava, pulse));
    theme_.badge(Icon::Warning, area.at(50, 62), 3.6F * area.unit, ink::gold);
    theme_.label(area.at(50, 62) + glm::vec2(0, 7 * area.unit), theme_.say("hud.crumbling"),
                 {.height = 4.6F * area.unit, .color = ink::gold, .maxWidth = area.rect.size.x * 0.9F});
}

void Hud::drawNews(const Area& area) const {
    if (newsLeft_ == 0) {
        return;
    }
    const bool own = news_.seat == seat_;
    const int named = own ? news_.other : news_.seat;
    const std::string_view name = named == noSeat ? "" : theme_.say(cast[named].name);
    const std::string_view key = !own              ? "hud.knocked_out"
                                 : named == noSeat ? "hud.fell"
                                                   : "hud.knocked_out_by";
    const float pop = 1 + kiln::progress(newsLeft_, 0.95F, 1) * 0.4F;
    const glm::vec4 color = named == noSeat ? ink::cream : glm::mix(cast[named].color, ink::white, 0.35F);
    theme_.label(area.at(50, 27), theme_.say(key, {name}),
                 {.height = 5.5F * area.unit * pop,
                  .color = faded(color, std::min(1.0F, newsLeft_ * 6)),
                  .maxWidth = area.rect.size.x * 0.9F});
}

} // namespace lava
