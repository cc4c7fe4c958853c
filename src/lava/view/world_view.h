#pragma once

#include "engine/app/game.h"
#include "lava/sim/simulation.h"
#include "lava/view/effects.h"
#include "lava/view/golem_rig.h"
#include "lava/view/renderer.h"
#include "lava/view/sounds.h"

namespace lava {

/// Shows and sounds one simulation at a time, and never writes to it. The day goes on from one to the next.
class WorldView {
public:
    WorldView(kiln::Media& media, kiln::AssetCache& assets, Sounds& sounds, kiln::Quality quality,
              float hour);

    /// The simulation must live until another takes its place.
    void show(const Simulation& simulation, float volume = 1);
    /// After every step.
    void observeTick();
    /// Leaves out the steps since the last one observed.
    void cutToNow();
    void reloadModels();
    void celebrate(glm::vec3 position) { effects_.confetti(position); }

    /// For each seat that a person plays, the radians turned and tilted since the last tick.
    using Looks = std::array<std::optional<glm::vec2>, maxSeats>;

    void animate(float seconds, float blend, const Looks& looks = {});
    /// The first `listeners` views are the ones that hear.
    void draw(std::span<const View> views, std::size_t listeners = 1);

    const Stance& stance(int seat) const { return stances_[seat]; }
    kiln::Transform eye(int seat) const { return rigs_[seat].eye(stances_[seat]); }

private:
    void addPieces(float clockSeconds);
    void addGolem(int seat, float seconds, float blend, std::optional<glm::vec2> ownLook);
    void addLandingMarker(int seat);
    void addRocks(float blend);

    kiln::Audio& audio_;
    Sounds& sounds_;
    Renderer renderer_;
    Effects effects_;
    Scenery scenery_;

    const Simulation* simulation_ = nullptr;
    const Arena* arena_ = nullptr;
    float volume_ = 1;
    State previous_;
    State current_;
    std::array<GolemRig, maxSeats> rigs_;
    std::array<Stance, maxSeats> stances_;
};

} // namespace lava
