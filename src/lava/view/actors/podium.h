#pragma once

#include "engine/gfx/device.h"
#include "lava/match/outfit.h"
#include "lava/view/actors/golem_rig.h"
#include "lava/view/effects/effects.h"

namespace lava {

/// The players' golems, posed for the camera on an island behind the lobby and the results.
class Podium {
public:
    /// `ground` is the middle of the island, and faces away from the camera.
    Podium(kiln::Device& device, kiln::AssetCache& assets, const kiln::Transform& ground);

    /// Drops a seat's golem onto a spot, unless it is there already. x is to the camera's right; y is toward
    /// it.
    void enter(int seat, glm::vec2 spot, bool champion = false);
    void hop(int seat);
    /// A golem that is on show tries out a new victory pose at once.
    void dress(int seat, const Outfit& outfit);
    void remove(int seat) { actors_[seat].reset(); }
    glm::vec3 positionOf(glm::vec2 spot) const { return ground_.apply(raised(spot, 0)); }

    /// They look at `eye`, and find their footing in the snapshot.
    void advance(float seconds, glm::vec3 eye, const Snapshot& snapshot);
    /// Once a tick: each one's trail circles it.
    void showTrails(Effects& effects, int tick) const;
    void addTo(Scenery& scenery) const;

private:
    struct Actor {
        glm::vec2 spot{};
        bool champion = false;
        Stance stance;
        GolemRig rig;
        float secondsShowingOff = 0;
    };

    kiln::Device& device_;
    kiln::AssetCache& assets_;
    kiln::Transform ground_;
    kiln::Mesh mesh_;
    std::array<std::optional<Actor>, maxSeats> actors_;
    std::array<Outfit, maxSeats> outfits_;
    std::vector<Pose> poses_;
};

} // namespace lava
