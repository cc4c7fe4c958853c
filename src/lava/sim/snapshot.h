#pragma once

#include "lava/sim/stage.h"

#include <memory>

namespace lava {

/// One tick of a match, complete in itself. It is all that a view knows, whether the match is live, replayed
/// or remote.
struct Snapshot {
    Snapshot(std::shared_ptr<const Stage> where, const State& when)
        : stage(std::move(where)), state(when), ground(stage->arena, stage->suddenDeath, state) {}

    /// The first ground that a line meets in this tick.
    std::optional<kiln::physics3d::Hit> castRay(glm::vec3 from, glm::vec3 to) const {
        return stage->bodies.castRay(ground, from, to);
    }

    std::shared_ptr<const Stage> stage;
    State state;
    Ground ground;
};

} // namespace lava
