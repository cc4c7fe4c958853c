#pragma once

#include "lava/screens/player_views.h"
#include "lava/screens/replay_view.h"
#include "lava/view/hud/announcer.h"

namespace lava {

/// Everything that shows and sounds the context's session: the world, each player's view, the feed and the
/// announcer, or in their place a replay.
class MatchView final : public MatchObserver {
public:
    explicit MatchView(Context& context);

    void observe(const Snapshot& snapshot, const News& news) override;
    void correct(const Snapshot& snapshot) override { context_.world.correct(snapshot); }
    void cutTo(const Snapshot& snapshot) override;
    bool prepare(const Stage& stage) override { return context_.world.prepare(stage); }

    void animate(const Playhead& playhead);
    void draw() const;

    int viewCount() const { return views_.count(); }

private:
    AnnouncerDesc describeAnnouncer() const;

    Context& context_;
    const Session& session_;
    PlayerViews views_;
    std::optional<ReplayView> replay_;
    float blend_ = 0;
};

} // namespace lava
