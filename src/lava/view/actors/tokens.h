#pragma once

#include "engine/gfx/device.h"
#include "lava/sim/state.h"
#include "lava/view/render/scenery.h"

namespace lava {

/// The pickups, the wisps and a loose crown, which are one figure.
class Tokens {
public:
    Tokens(kiln::Device& device, kiln::AssetCache& assets);

    /// In each frame: `clear`, then whichever of them there are, then `addTo`.
    void clear();
    void addPickup(Scenery& scenery, Power power, glm::vec3 position);
    void addWisp(Scenery& scenery, int seat, const kiln::Transform& eye);
    void addCrown(Scenery& scenery, glm::vec3 position);
    void addTo(Scenery& scenery) const;

private:
    kiln::Mesh mesh_;
    std::array<Pose, powerCount + maxSeats + 1> poses_;
    bool any_ = false;
};

} // namespace lava
