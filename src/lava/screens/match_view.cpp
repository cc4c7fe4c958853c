#include "lava/screens/match_view.h"

#include "lava/screens/trials/trial_words.h"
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
    // Online, a golem may change hands.
    std::array<Outfit, maxSeats> outfits;
    std::ranges::transform(session_.seats(), outfits.begin(), &Seat::outfit);
    context_.world.dress(outfits);
    if (replay_) {
        context_.world.animate(playhead.seconds, playhead.blend);
        return replay_->follow(playhead.seconds);
    }
    blend_ = playhead.blend;
    views_.animate(playhead.seconds, playhead.blend);
    context_.feed.advance(playhead.seconds);
}

void MatchView::draw() const {
    const Theme& theme = context_.theme;
    replay_ ? replay_->draw() : views_.draw(!session_.paused());
    if (session_.paused()) {
        return;
    }
    if (!replay_) {
        context_.feed.draw(theme);
        drawAnnouncements(theme, context_.world.snapshot(), describeAnnouncer());
    }
    drawScoreboard(theme, session_.snapshot(), blend_);
}

AnnouncerDesc MatchView::describeAnnouncer() const {
    const Theme& theme = context_.theme;
    const int views = viewCount();
    AnnouncerDesc desc{.blend = blend_,
                       .stacked = views > 2 || (views == 2 && context_.choices.split() == Split::Stacked)};
    if (const std::optional<Trial>& trial = context_.party.trial) {
        desc.title = titleOf(theme, *trial);
        desc.aim = aimOf(theme, *trial);
        return desc;
    }
    const Mode mode = session_.snapshot().stage->mode;
    const std::string_view name = modeNames[static_cast<int>(mode)];
    desc.title = mode == Mode::LastGolem ? "" : theme.sayJoined({"mode", name});
    desc.aim = theme.sayJoined({"mode", name, "about"});
    return desc;
}

} // namespace lava
