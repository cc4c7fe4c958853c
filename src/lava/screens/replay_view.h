#pragma once

#include "lava/match/replay.h"
#include "lava/screens/context.h"

namespace lava {

/// The camera and the captions of a knock-out that is shown again.
class ReplayView {
public:
    /// The world view must be at the replay's first tick.
    ReplayView(Context& context, const Replay& replay);

    /// After the world view has been animated.
    void follow(float seconds);
    void draw() const;

private:
    Context& context_;
    const Replay& replay_;
    glm::vec3 viewpoint_;
    /// That it may come down to, as it follows the victim.
    float lowestHeight_;
    glm::vec3 focus_;
};

} // namespace lava
