#pragma once

#include "lava/screens/context.h"
#include "lava/view/fall_camera.h"
#include "lava/view/hud/hud.h"
#include "lava/view/spectator.h"
#include "lava/view/victory_camera.h"

namespace lava {

/// The split screen: a view and a HUD for each person, or for each bot when no person plays. A round's
/// winner gets the whole screen.
class PlayerViews {
public:
    explicit PlayerViews(Context& context);

    int count() const { return static_cast<int>(huds_.size()); }

    void react(const Event& event);
    /// Animates the world as well.
    void animate(float seconds, float blend);
    void draw(bool withHuds) const;

private:
    void followSeats();
    View viewOf(int index, const kiln::Rect& viewport) const;
    View spectate(const kiln::Rect& viewport) const;
    void drawDividers(std::span<const View> views) const;

    Context& context_;
    const Session& session_;
    std::bitset<maxSeats> viewed_;
    std::vector<Hud> huds_;
    Spectator spectator_;
    /// One for each HUD.
    std::vector<FallCamera> falls_;
    VictoryCamera victory_;
};

} // namespace lava
