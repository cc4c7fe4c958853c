#pragma once

#include "lava/sim/arena/arena.h"

namespace lava {

/// In metres: how far a timber deck reaches below its lip.
inline constexpr float timberDepth = 3.4F;

enum class Surface {
    Top,
    /// The band of the top along a drop.
    Rim,
    /// The side just below the top: along a drop, or against another piece.
    Lip,
    Seam,
    Cliff,
};

struct Face {
    /// Anticlockwise from outside.
    std::array<glm::vec3, 3> corners{};
    Surface surface{};
};

/// The top and the underside or walls of one piece, without its props. The picture and the physics are
/// both made from these faces, so what is seen is what is stood on.
std::vector<Face> shapeTerrain(const Arena& arena, int piece);

/// The prism that a prop collides as.
std::vector<Face> shapeProp(const Piece& piece, const Prop& prop);

} // namespace lava
