#include "lava/bots/ground_map.h"
#include "lava/view/hud/hud_parts.h"

namespace lava {
namespace {

/// Its key or its button, or the name on its touch button.
std::pmr::string buttonFor(const HudContext& hud, Act act, std::string_view touchName) {
    const Theme& theme = hud.theme;
    return theme.byTouch(hud.device()) ? theme.keyCap(theme.say(touchName))
                                       : theme.control(hud.device(), act);
}

void drawLesson(const HudContext& hud, const Area& area) {
    constexpr float secondsOfPraise = 1.2F;
    const Theme& theme = hud.theme;
    const Lesson lesson = hud.state().lesson;
    const float seconds = kiln::toSeconds(hud.state().phaseTicks);
    const bool retrying = hud.state().scores[hud.seat].hitsTaken > 0;
    const bool praising =
        lesson == Lesson::Done ||
        (seconds < secondsOfPraise && (lesson == Lesson::Shove || (lesson == Lesson::Brace && !retrying)));
    const auto task =
        praising                  ? theme.say(lesson == Lesson::Done ? "lesson.done" : "lesson.good", {})
        : lesson == Lesson::Throw ? theme.say("lesson.throw", {buttonFor(hud, Act::Throw, "touch.throw")})
        : lesson == Lesson::Shove ? theme.say("lesson.shove", {buttonFor(hud, Act::Shove, "touch.shove")})
                                  : theme.say(lesson == Lesson::Brace ? "lesson.brace" : "lesson.jump",
                                              {buttonFor(hud, Act::Jump, "touch.jump")});

    const float unit = area.unit;
    const float widest = area.rect.size.x * 0.8F;
    const float width = std::clamp(theme.canvas().textWidth(task, 5.2F * unit), 30 * unit, widest);
    const kiln::Rect panel =
        kiln::Rect::around(area.at(50, 0) + glm::vec2(0, 20 * unit), {width + 8 * unit, 15 * unit});
    theme.panel(panel, unit);
    theme.canvas().text(
        panel.at(0.5F, 0.38F), task,
        {.height = 5.2F * unit, .color = praising ? ink::gold : ink::white, .maxWidth = widest});
    // By Lesson.
    constexpr std::array passed = {0, 1, 2, 2, 3};
    for (int step = 0; step < 3; ++step) {
        const glm::vec2 center =
            panel.at(0.5F, 0.8F) + glm::vec2(static_cast<float>(step - 1) * 4.5F * unit, 0);
        theme.icon(Icon::Star, center, 3.6F * unit,
                   step < passed[static_cast<int>(lesson)] ? ink::gold : kiln::faded(ink::muted, 0.4F));
    }
}

// It comes a little before the stagger ends, since nobody reacts at once.
bool needsToJumpBack(const HudContext& hud) {
    const Golem& golem = hud.golem();
    return golem.alive && !golem.grounded() && golem.blame > 0 && golem.stagger < kiln::toTicks(0.25F) &&
           (golem.hasAirJump || golem.jumpingBack) &&
           hud.ground().pieceAt(flat(golem.position + golem.velocity * kiln::toSeconds(golem.stagger))) ==
               noPiece;
}

void drawWayBack(const HudContext& hud, const Area& area) {
    const Theme& theme = hud.theme;
    const GroundMap map(hud.ground());
    const Stance& stance = hud.world.stance(hud.seat);
    const glm::vec3 land = map.find(map.refugeFrom(flat(stance.position)));
    const float bearing = stance.yaw - yawOf(flat(land - stance.position));
    const glm::vec2 center = area.rect.center() + headingOf(-bearing) * (8.5F * area.unit);
    theme.icon(Icon::Arrow, center, 10.5F * area.unit, ink::dark, bearing);
    theme.icon(Icon::Arrow, center, 8 * area.unit, ink::gold, bearing);
    if (hud.golem().hasAirJump) {
        theme.caption(area.rect.center() + glm::vec2(0, 19 * area.unit),
                      theme.say("hud.jump_back", {buttonFor(hud, Act::Jump, "touch.jump")}),
                      {.height = 5.6F * area.unit, .color = ink::gold, .maxWidth = area.rect.size.x * 0.9F});
    }
}

} // namespace

void drawCoaching(const HudContext& hud, const Area& area) {
    if (hud.state().phase == Phase::Warmup) {
        drawLesson(hud, area);
    }
    if (hud.player.isPerson() && needsToJumpBack(hud)) {
        drawWayBack(hud, area);
    }
}

} // namespace lava
