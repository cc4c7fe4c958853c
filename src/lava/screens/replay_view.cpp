#include "lava/screens/replay_view.h"

namespace lava {

ReplayView::ReplayView(Context& context, const Replay& replay)
    : context_(context), replay_(replay), camera_(context.world, replay.highlight(), replay.atBlow()) {}

void ReplayView::draw() const {
    const Theme& theme = context_.theme;
    const kiln::Rect screen = theme.canvas().screen();
    const Area safe = Area::safeArea(screen);
    const View view = camera_.view(screen);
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
