#include "lava/screens/replay.h"

#include "lava/view/split_screen.h"

namespace lava {
namespace {

MatchRules withOnlyThisArena(const Simulation& live) {
    return {.seats = live.state().seats, .arenas = {live.arena()}, .tuning = live.tuning()};
}

} // namespace

Replay::Replay(Context& context, const Recording& recording, const Highlight& highlight)
    : context_(context), recording_(recording), highlight_(highlight),
      stage_(withOnlyThisArena(context.match->simulation())) {
    showTick(highlight.blowTick);
    viewpoint_ = chooseViewpoint();
    showTick(highlight.firstTick);
    focus_ = stage_.state().golems[highlight.fall.seat].center();
    context_.world.cutTo(stage_, {.pitch = 0.65F});
    context_.sounds.play(Cue::Replay);
}

Replay::~Replay() {
    context_.world.cutTo(context_.match->simulation());
}

void Replay::showTick(int tick) {
    tick_ = tick;
    State state = recording_.at(tick).state;
    state.arena = 0;
    stage_.restore(state);
}

// Ahead of the victim and to one side, so that it flies at the camera with its attacker behind it.
glm::vec3 Replay::chooseViewpoint() const {
    const glm::vec2 flight = flat(highlight_.fall.position - highlight_.struckAt);
    const glm::vec2 heading = kiln::directionOr(flight, {0, 1});
    const glm::vec2 ahead = heading * (glm::length(flight) * 0.6F + 3);
    glm::vec3 viewpoint{};
    for (const glm::vec2 offset : {glm::vec2(5.5F, 2.5F), glm::vec2(-5.5F, 2.5F), glm::vec2(4, 8)}) {
        viewpoint = highlight_.struckAt + raised(ahead + rightOf(heading) * offset.x, offset.y);
        viewpoint.y = std::max(viewpoint.y, stage_.lavaLevel() + 3);
        const auto sees = [&](glm::vec3 point) {
            return !stage_.world().castRay(point + up * 1.5F, viewpoint, layer::ground);
        };
        if (sees(highlight_.struckAt) && sees(highlight_.fall.position)) {
            break;
        }
    }
    return viewpoint;
}

void Replay::animate(float seconds) {
    const float fromBlow = std::abs(kiln::toSeconds(tick_ - highlight_.blowTick) - 0.08F);
    const float passed = seconds * glm::mix(0.25F, 0.75F, glm::smoothstep(0.12F, 0.45F, fromBlow));
    secondsShown_ += seconds;
    blend_ += passed / kiln::tickSeconds;
    while (blend_ >= 1 && !finished()) {
        blend_ -= 1;
        showTick(tick_ + 1);
        context_.world.observeTick(recording_.at(tick_).events);
    }
    context_.world.animate(passed, std::min(blend_, 1.0F));
    const glm::vec3 victim = context_.world.stance(highlight_.fall.seat).position + up * 1.4F;
    focus_ = glm::mix(victim, focus_, std::exp(-12 * passed));
}

void Replay::draw() const {
    const Theme& theme = context_.theme;
    const kiln::Rect screen = theme.canvas().screen();
    const Area stage = Area::stage(screen);
    // It zooms to keep the victim the same size.
    const float fieldOfView = 2 * std::atan(4.2F / std::max(6.0F, glm::distance(viewpoint_, focus_)));
    View view{{.position = viewpoint_,
               .fieldOfView = fieldOfViewForStage(screen, fieldOfView),
               .viewport = screen}};
    view.camera.lookAt(focus_);
    context_.world.draw({&view, 1});

    const float bar = 11 * stage.unit;
    theme.canvas().box({screen.corner, {screen.size.x, bar}}, {ink::dark});
    theme.canvas().box({{0, screen.size.y - bar}, {screen.size.x, bar}}, {ink::dark});
    theme.icon(Icon::Replay, glm::vec2(bar * 0.7F, bar / 2), bar * 0.6F, ink::gold);
    theme.label({bar * 1.15F, bar / 2}, theme.say("replay.heading"),
                {bar * 0.55F, ink::gold, kiln::Align::Left});
    const Event& fall = highlight_.fall;
    theme.label(
        {screen.center().x, screen.size.y - bar / 2},
        fall.other == noSeat ? theme.say("replay.fell", {theme.name(fall.seat)})
                             : theme.say("replay.sank", {theme.name(fall.other), theme.name(fall.seat)}),
        {.height = bar * 0.55F, .color = brightColorOf(fall.other == noSeat ? fall.seat : fall.other)});
    if (context_.match->hasPeople()) {
        theme.label({screen.size.x - bar * 0.4F, bar / 2},
                    theme.say("replay.skip", {theme.confirm(context_.leadDevice())}),
                    {bar * 0.36F, ink::muted, kiln::Align::Right});
    }
    theme.canvas().box(screen, {kiln::faded(ink::dark, kiln::progress(secondsShown_, 0.2F, 0))});
}

} // namespace lava
