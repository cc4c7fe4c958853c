#include "lava/view/hud/hud.h"

#include "engine/core/fixed_step.h"
#include "lava/view/hud/announcer.h"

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

Hud::Hud(const Theme& theme, const WorldView& world, int seat, const Seat& player)
    : who_{theme, world, seat, player}, theme_(theme) {}

void Hud::react(const Event& event) {
    using Kind = Event::Kind;
    const bool own = event.seat == seat();
    const bool blow =
        event.kind == Kind::Hit || event.kind == Kind::Glanced || event.kind == Kind::ShieldBroke;
    const bool fall = event.kind == Kind::KnockedOut;
    if (blow && event.other == seat()) {
        hitMarker_ = 1;
    } else if (blow && own) {
        hurt_ = 1;
        lastHitTaken_ = event;
    } else if ((fall && event.other == seat()) ||
               (own && (fall || event.kind == Kind::PickedUp || event.kind == Kind::CrownTaken ||
                        event.kind == Kind::CrownDropped || event.kind == Kind::WispRose))) {
        newsLeft_ = 1;
        news_ = event;
    } else if (event.kind == Kind::RoundBegan || (own && event.kind == Kind::Respawned)) {
        hitMarker_ = hurt_ = newsLeft_ = 0;
    }
}

void Hud::advance(float seconds) {
    const auto fade = [seconds](float& left, float lasting) {
        left = std::max(0.0F, left - seconds / lasting);
    };
    fade(hitMarker_, 0.35F);
    fade(hurt_, 1.2F);
    fade(newsLeft_, 3);
}

void Hud::draw(const View& view) const {
    const Area area = areaOf(view.camera.viewport, theme_.canvas().screen());
    const State& state = who_.state();
    if (state.phase == Phase::RoundOver || state.phase == Phase::MatchOver) {
        return;
    }
    const Area edges = clearOfSeam(area, who_.world.snapshot(), theme_.canvas().screen());
    // The camera leaves the golem's eyes to watch it fall.
    const bool ownEyes = view.seat == seat();
    if (ownEyes || !who_.golem().alive) {
        drawMarkers(who_, area, view.camera);
    }
    if (ownEyes && who_.golem().alive) {
        drawGroundWarning(area);
        drawHitDirection(area);
        drawCrownWorn(edges);
    }
    if (ownEyes) {
        drawCrosshair(area);
        drawAbilities(who_, edges);
    }
    drawStandings(who_, edges);
    drawCoaching(who_, area);
    if (state.phase != Phase::Warmup) {
        drawNews(area);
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
        const float bearing = who_.world.stance(seat()).yaw - yawOf(-flat(lastHitTaken_.direction));
        const auto arc = [&](glm::vec4 color, float stroke) {
            theme_.canvas().arc(area.rect.center(), 15 * area.unit,
                                {faded(color, hurt_ * 2), stroke * area.unit, bearing - sweep / 2, sweep});
        };
        arc(ink::dark, 2.2F);
        arc(lastHitTaken_.other == noSeat ? ink::cream : cast[lastHitTaken_.other].color, 1.4F);
    }
}

// Its wearer is the one player who cannot see it.
void Hud::drawCrownWorn(const Area& area) const {
    if (who_.state().crown.wearer == seat()) {
        theme_.canvas().gradient({area.rect.corner, area.rect.size * glm::vec2(1, 0.2F)},
                                 faded(ink::gold, 0.45F), faded(ink::gold, 0));
        theme_.badge(Icon::Crown, area.at(50, 0) + glm::vec2(0, 14 * area.unit), 4.6F * area.unit, ink::gold);
    }
}

// The ground that matters most is the piece a player cannot see: the one underfoot.
void Hud::drawGroundWarning(const Area& area) const {
    const Ground& ground = who_.ground();
    const int piece = ground.pieceAt(flat(who_.golem().position));
    // Where all the ground is brittle, a warning would never go away.
    if (piece == noPiece || ground[piece].steady() || who_.state().trodden[piece] > 0 ||
        who_.golem().blame > 0) {
        return;
    }
    const float seconds = kiln::toSeconds(who_.state().clock);
    const float pulse = 0.55F + 0.15F * std::sin(seconds * 12);
    theme_.canvas().gradient({area.at(0, 60), area.rect.size * glm::vec2(1, 0.4F)}, faded(ink::lava, 0),
                             faded(ink::lava, pulse));
    theme_.badge(Icon::Warning, area.at(50, 62), 3.6F * area.unit, ink::gold);
    theme_.label(area.at(50, 62) + glm::vec2(0, 7 * area.unit), theme_.say("hud.crumbling"),
                 {.height = 4.6F * area.unit, .color = ink::gold, .maxWidth = area.rect.size.x * 0.9F});
}

void Hud::drawNews(const Area& area) const {
    const auto headline = [&](std::string_view text, glm::vec4 color, std::string_view detail = {}) {
        const float pop = 1 + kiln::progress(newsLeft_, 0.95F, 1) * 0.4F;
        const float opacity = std::min(1.0F, newsLeft_ * 6);
        const float width = area.rect.size.x * 0.9F;
        theme_.label(area.at(50, 27), text,
                     {.height = 5.5F * area.unit * pop, .color = faded(color, opacity), .maxWidth = width});
        theme_.label(area.at(50, 27) + glm::vec2(0, 5.5F * area.unit), detail,
                     {.height = 3.5F * area.unit, .color = faded(ink::white, opacity), .maxWidth = width});
    };
    if (newsLeft_ == 0) {
        return;
    }
    if (news_.kind == Event::Kind::PickedUp) {
        const auto power = news_.power;
        const std::string_view name = powerNames[static_cast<int>(power)];
        headline(theme_.sayJoined({"power", name}), lookOf(power).color,
                 theme_.sayJoined({"power", name, "about"}));
    } else if (news_.kind == Event::Kind::CrownTaken) {
        headline(theme_.say("hud.crowned"), ink::gold, theme_.say("hud.crowned.about"));
    } else if (news_.kind == Event::Kind::CrownDropped) {
        headline(theme_.say("hud.uncrowned"), ink::cream);
    } else if (news_.kind == Event::Kind::WispRose) {
        headline(theme_.say("hud.wisp"), brightColorOf(seat()), theme_.say("hud.wisp.about"));
    } else if (news_.seat != seat()) {
        headline(theme_.say("hud.knocked_out", {theme_.name(news_.seat)}), brightColorOf(news_.seat));
    } else if (news_.other != noSeat) {
        headline(theme_.say("hud.knocked_out_by", {theme_.name(news_.other)}), brightColorOf(news_.other));
    } else {
        headline(theme_.say("hud.fell"), ink::cream);
    }
}

} // namespace lava
