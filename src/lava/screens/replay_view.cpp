#include "lava/screens/replay_view.h"

#include "lava/view/split_screen.h"

namespace lava {
namespace {

// Ahead of the victim and to one side, so that it flies at the camera with its attacker behind it.
glm::vec3 chooseViewpoint(const Highlight& highlight, const Snapshot& atBlow) {
    const glm::vec2 flight = flat(highlight.fall.position - highlight.struckAt);
    const glm::vec2 heading = kiln::directionOr(flight, {0, 1});
    const glm::vec2 ahead = heading * (glm::length(flight) * 0.6F + 3);
    glm::vec3 viewpoint{};
    for (const glm::vec2 offset : {glm::vec2(5.5F, 2.5F), glm::vec2(-5.5F, 2.5F), glm::vec2(4, 8)}) {
        viewpoint = highlight.struckAt + raised(ahead + rightOf(heading) * offset.x, offset.y);
        viewpoint.y = std::max(viewpoint.y, atBlow.ground.lavaLevel() + 3);
        const auto sees = [&](glm::vec3 point) { return !atBlow.castRay(point + up * 1.5F, viewpoint); };
        if (sees(highlight.struckAt) && sees(highlight.fall.position)) {
            break;
        }
    }
    return viewpoint;
}

float lowestHeightAt(glm::vec3 viewpoint, const Snapshot& snapshot) {
    const glm::vec3 lava = raised(flat(viewpoint), snapshot.ground.lavaLevel());
    const auto floor = snapshot.castRay(viewpoint, lava);
    // Over ground it stays high, or the edge would hide the splash.
    return floor ? viewpoint.y : lava.y + 3;
}

} // namespace

ReplayView::ReplayView(Context& context, const Replay& replay)
    : context_(context), replay_(replay), viewpoint_(chooseViewpoint(replay.highlight(), replay.atBlow())),
      lowestHeight_(lowestHeightAt(viewpoint_, replay.atBlow())),
      focus_(context.world.snapshot().state.golems[replay.highlight().fall.seat].center()) {
    context.world.watchFrom(viewpoint_);
}

void ReplayView::follow(float seconds) {
    // Below its middle, which leaves room for the scores.
    const glm::vec3 victim = context_.world.stance(replay_.highlight().fall.seat).position + up * 0.9F;
    focus_ = glm::mix(victim, focus_, std::exp(-12 * seconds));
    viewpoint_.y = std::min(viewpoint_.y, std::max(focus_.y + 3, lowestHeight_));
}

void ReplayView::draw() const {
    const Theme& theme = context_.theme;
    const kiln::Rect screen = theme.canvas().screen();
    const Area safe = Area::safeArea(screen);
    // It zooms to keep the victim the same size.
    const float fieldOfView = 2 * std::atan(4.2F / std::max(6.0F, glm::distance(viewpoint_, focus_)));
    View view{{.position = viewpoint_,
               .fieldOfView = fieldOfViewForSafeArea(screen, fieldOfView),
               .viewport = screen}};
    view.camera.lookAt(focus_);
    context_.world.draw({&view, 1});

    const float bar = 11 * safe.unit;
    theme.canvas().box({screen.corner, {screen.size.x, bar}}, {ink::dark});
    theme.canvas().box({{0, screen.size.y - bar}, {screen.size.x, bar}}, {ink::dark});
    theme.icon(Icon::Replay, glm::vec2(bar * 0.7F, bar / 2), bar * 0.6F, ink::gold);
    theme.label({bar * 1.15F, bar / 2}, theme.say("replay.heading"),
                {bar * 0.55F, ink::gold, kiln::Align::Left});
    const Event& fall = replay_.highlight().fall;
    theme.label(
        {screen.center().x, screen.size.y - bar / 2},
        fall.other == noSeat ? theme.say("replay.fell", {theme.name(fall.seat)})
                             : theme.say("replay.sank", {theme.name(fall.other), theme.name(fall.seat)}),
        {.height = bar * 0.55F, .color = brightColorOf(fall.other == noSeat ? fall.seat : fall.other)});
    if (context_.session->hasPeople() && !context_.online) {
        theme.label({screen.size.x - bar * 0.4F, bar / 2},
                    theme.say("replay.skip", {theme.confirm(context_.leadDevice())}),
                    {bar * 0.36F, ink::muted, kiln::Align::Right});
    }
    theme.canvas().box(screen, {kiln::faded(ink::dark, kiln::progress(replay_.secondsShown(), 0.2F, 0))});
}

} // namespace lava
