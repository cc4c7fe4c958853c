#include "lava/screens/player_views.h"

namespace lava {

PlayerViews::PlayerViews(Context& context) : context_(context), session_(*context.session) {
    followSeats();
}

// Online, a newcomer is given a golem in the middle of the match.
void PlayerViews::followSeats() {
    const bool botsHaveViews =
        !session_.hasPeople() && !session_.online() && context_.flags.lens() == Lens::Eyes;
    std::bitset<maxSeats> viewed;
    for (int seat = 0; seat < std::ssize(session_.seats()); ++seat) {
        viewed[seat] = session_.seats()[seat].isPerson() || botsHaveViews;
    }
    if (std::exchange(viewed_, viewed) == viewed) {
        return;
    }
    huds_.clear();
    falls_.clear();
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (viewed[seat]) {
            huds_.emplace_back(context_.theme, context_.world, seat, session_.seats()[seat]);
            falls_.emplace_back(seat);
        }
    }
}

void PlayerViews::react(const Event& event) {
    for (Hud& hud : huds_) {
        hud.react(event);
    }
    const bool falls = event.kind == Event::Kind::KnockedOut;
    if (falls && event.other != noSeat && session_.seats()[event.other].isPerson()) {
        context_.sounds.play("knock_out");
    }
    if (falls || event.kind == Event::Kind::Hit) {
        context_.media.controls.rumble(session_.seats()[event.seat].device.value_or(kiln::keyboardDevice),
                                       falls ? 1 : 0.7F, falls ? 0.6F : 0.2F);
    }
}

void PlayerViews::animate(float seconds, float blend) {
    followSeats();
    WorldView::Looks looks;
    for (Hud& hud : huds_) {
        hud.advance(seconds);
        if (!session_.seats()[hud.seat()].playedByBot()) {
            looks[hud.seat()] = session_.pendingLook(hud.seat());
        }
    }
    context_.world.animate(seconds, blend, looks);
    spectator_.advance(context_.world, seconds);
    victory_.advance(context_.world, seconds);
    for (FallCamera& fall : falls_) {
        fall.advance(context_.world, seconds);
    }
}

void PlayerViews::draw(bool withHuds) const {
    if (const std::optional<View> view = victory_.view(context_.theme.canvas().screen())) {
        return context_.world.draw({&*view, 1});
    }
    const int shares = std::max(1, count());
    std::array<View, maxSeats> storage;
    const std::span views = std::span(storage).first(countViewports(shares));
    for (int index = 0; index < std::ssize(views); ++index) {
        const kiln::Rect viewport =
            viewportOf(index, shares, context_.theme.canvas().screen().size, context_.choices.split());
        views[index] = index < count() ? viewOf(index, viewport) : spectate(viewport);
    }
    context_.world.draw(views, shares);
    for (int index = 0; withHuds && index < count(); ++index) {
        huds_[index].draw(views[index]);
    }
    drawDividers(views);
}

View PlayerViews::viewOf(int index, const kiln::Rect& viewport) const {
    const int seat = huds_[index].seat();
    const Golem& golem = context_.world.snapshot().state.golems[seat];
    if (!golem.alive && context_.world.stance(seat).cue.act != Cue::Act::Sink &&
        !(golem.wisp && context_.world.snapshot().state.undecided())) {
        return spectator_.view(viewport);
    }
    // A wisp is far from the fight, so its view is narrower.
    const kiln::Transform eye = context_.world.eye(seat);
    const auto across = static_cast<float>(context_.media.preferences.get(preference::fieldOfView));
    return falls_[index].view(
        {{eye.position, eye.rotation, fieldOfViewFor(viewport, across) * (golem.wisp ? 0.7F : 1), viewport},
         seat});
}

View PlayerViews::spectate(const kiln::Rect& viewport) const {
    const auto& golems = context_.world.snapshot().state.golems;
    const auto* living = std::ranges::find_if(golems, &Golem::alive);
    if (huds_.empty() && context_.flags.lens() == Lens::Close && living != golems.end()) {
        return spectator_.closeUp(context_.world.stance(static_cast<int>(living - golems.begin())), viewport);
    }
    return spectator_.view(viewport);
}

void PlayerViews::drawDividers(std::span<const View> views) const {
    kiln::Canvas& canvas = context_.theme.canvas();
    const float width = std::max(2.0F, canvas.screen().size.y * 0.006F);
    const glm::vec2 middle = views.back().camera.viewport.corner;
    if (middle.x > 0) {
        canvas.line({middle.x, 0}, {middle.x, canvas.screen().size.y}, width, ink::dark);
    }
    if (middle.y > 0) {
        canvas.line({0, middle.y}, {canvas.screen().size.x, middle.y}, width, ink::dark);
    }
}

} // namespace lava
