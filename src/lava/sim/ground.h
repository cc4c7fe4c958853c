#pragma once

#include "lava/sim/sudden_death.h"

#include <glm/mat3x3.hpp>

namespace lava {

/// Where one piece is at one moment: turned about the origin, and then moved.
struct Slab {
    /// Radians of yaw, pitch and roll.
    glm::vec3 angles{};
    glm::mat3 rotation{1};
    float lift = 0;
    /// Along z.
    float drift = 0;
    /// Above 0 while it shakes, and 1 from when it drops.
    float doom = 0;

    bool steady() const { return doom == 0; }
    bool stands() const { return doom < 1; }

    glm::vec3 offset() const { return {0, lift, drift}; }
    glm::vec3 toWorld(glm::vec3 point) const { return rotation * point + offset(); }
    glm::vec3 toPiece(glm::vec3 point) const { return (point - offset()) * rotation; }
};

/// The arena as it is in one state. Whatever asks where the ground is asks this.
class Ground {
public:
    /// The arena must outlive it.
    Ground(const Arena& arena, const SuddenDeath& suddenDeath, const State& state);

    const Arena& arena() const { return *arena_; }
    const Slab& operator[](int piece) const { return slabs_[piece]; }
    const std::array<Slab, maxPieces>& slabs() const { return slabs_; }
    float lavaLevel() const { return lavaLevel_; }
    /// Of the round's clock.
    float seconds() const { return seconds_; }

    /// The height of this piece's top over a spot, if it is over it.
    std::optional<float> heightOn(int piece, glm::vec2 spot) const;
    /// The highest piece over a spot that has not dropped or been flooded, or noPiece.
    int pieceAt(glm::vec2 spot) const;
    glm::vec3 find(const Site& site) const { return slabs_[site.piece].toWorld(site.point); }

private:
    const Arena* arena_;
    std::array<Slab, maxPieces> slabs_;
    float seconds_;
    float lavaLevel_;
};

/// From being trodden on until a brittle piece is back in its place.
int ticksToRegrow(const Piece& piece);

/// A geyser's cycle, in seconds: negative while it rumbles or rests, and from 0 to `eruptionSeconds` while it
/// blows.
float geyserTime(int geyser, int clock);
inline constexpr float eruptionSeconds = 1.1F;

} // namespace lava
