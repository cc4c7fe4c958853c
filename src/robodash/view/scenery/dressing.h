#pragma once

#include "robodash/sim/stage.h"
#include "robodash/view/art.h"

namespace robodash {

/// The sprites of a section that never move, in the order they are drawn.
struct Dressing {
    /// Behind the ground: decoration, signs, struts and the junctions' halls.
    std::vector<kiln::Sprite> behind;
    /// Over it: its edges, and the girders and spikes.
    std::vector<kiln::Sprite> over;
};

/// `origin` is the section's, from the start of the run. A hall comes out the same from either side.
Dressing dress(const Stage& stage, glm::ivec2 origin, const Art& art);

} // namespace robodash
