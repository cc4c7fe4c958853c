#pragma once

#include "lava/match/replay.h"
#include "lava/screens/context.h"
#include "lava/view/knock_out_camera.h"

namespace lava {

/// The camera and the captions of a knock-out that is shown again.
class ReplayView {
public:
    /// The world view must be at the replay's first tick.
    ReplayView(Context& context, const Replay& replay);

    /// After the world view has been animated.
    void follow(float seconds) { camera_.follow(context_.world, seconds); }
    void draw() const;

private:
    Context& context_;
    const Replay& replay_;
    KnockOutCamera camera_;
};

} // namespace lava
