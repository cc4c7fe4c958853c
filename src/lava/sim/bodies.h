#pragma once

#include "engine/physics3d/world.h"
#include "lava/sim/ground.h"

namespace lava {

/// A hit's tag is the piece for ground, and the seat for a golem.
namespace layer {
inline constexpr kiln::physics3d::Layers ground = 1;
inline constexpr kiln::physics3d::Layers lava = 2;
inline constexpr kiln::physics3d::Layers golems = 0b1111 << 2;
constexpr kiln::physics3d::Layers golem(int seat) {
    return static_cast<kiln::physics3d::Layers>(4 << seat);
}
} // namespace layer

/// One arena's physics world. It keeps nothing of its own: all that moves is put in place from the state.
class Bodies {
public:
    /// Without any ground yet.
    Bodies(const Tuning& tuning, const std::array<float, maxSeats>& golemSizes);

    /// Adds the arena's first piece that is still missing. Returns false if none is.
    bool addPiece(const Arena& arena);

    /// Puts the ground, the lava and the golems where they are now.
    void place(const State& state, const Ground& ground);
    /// Moves the golems by their velocities for one tick, as far as the ground and each other allow.
    void moveGolems(State& state);

    bool inLava(int seat) const { return world_.overlap(golems_[seat], lava_); }
    /// Points the one shove volume where this golem aims.
    void aimShove(const Golem& golem);
    bool inShove(int seat) const { return world_.overlap(golems_[seat], shove_); }
    bool inShove(const Rock& rock);

    /// The first ground that a line meets, with the pieces where `ground` has them and not where they were
    /// placed.
    std::optional<kiln::physics3d::Hit> castRay(const Ground& ground, glm::vec3 from, glm::vec3 to) const;

    const kiln::physics3d::World& world() const { return world_; }

private:
    void placeGolems(const State& state);

    kiln::physics3d::World world_;
    std::vector<kiln::physics3d::BodyId> pieces_;
    std::array<kiln::physics3d::BodyId, maxSeats> golems_{};
    kiln::physics3d::BodyId lava_;
    kiln::physics3d::BodyId shove_;
    kiln::physics3d::BodyId rock_;
};

} // namespace lava
