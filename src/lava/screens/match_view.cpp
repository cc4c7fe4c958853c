#include "lava/screens/match_view.h"

#include "lava/view/hud/announcer.h"

namespace lava {

MatchView::MatchView(Context& context) : context_(context), session_(*context.session), views_(context) {
    context_.world.show(session_.snapshot());
    context_.feed.clear();
}

void MatchView::observe(const Snapshot& snapshot, const News& news) {
    context_.world.observe(snapshot, news.fresh);
    if (replay_) {
        return;
    }
    for (const Event& event : news.fresh) {
        context_.sounds.playAnnouncement(event);
        views_.react(event);
    }
    // A knock-out may still be undone until every machine has confirmed its tick.
    for (const Event& event : news.confirmed) {
        context_.feed.react(event);
    }
}

void MatchView::cutTo(const Snapshot& snapshot) {
    constexpr Tone slowMotion{.pitch = 0.65F};
    const Replay* replay = session_.replay();
    context_.world.cutTo(snapshot, replay != nullptr ? slowMotion : Tone{});
    replay_.reset();
    if (replay != nullptr) {
        replay_.emplace(context_, *replay);
        context_.sounds.play("replay");
    }
}

void MatchView::animate(const Playhead& playhead) {
    if (replay_) {
        context_.world.animate(playhead.seconds, playhead.blend);
        return replay_->follow(playhead.seconds);
    }
    blend_ = playhead.blend;
    views_.animate(playhead.seconds, playhead.blend);
    context_.feed.advance(playhead.seconds);
}

void MatchView::draw() const {
    if (replay_) {
        return replay_->draw();
    }
    views_.draw(!session_.paused());
    if (!session_.paused()) {
        context_.feed.draw(context_.theme);
        drawAnnouncements(context_.theme, context_.world.snapshot(), blend_);
    }
}

} // namespace lava
