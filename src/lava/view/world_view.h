#pragma once

#include "engine/app/game.h"
#include "lava/sim/simulation.h"
#include "lava/view/golem_rig.h"
#include "lava/view/letter_layer.h"
#include "lava/view/particles.h"
#include "lava/view/renderer.h"
#include "lava/view/sounds.h"
#include "lava/view/tokens.h"

namespace lava {

/// Shows and sounds one simulation at a time, and never writes to it. The day goes on from one to the next.
class WorldView {
public:
    WorldView(kiln::Media& media, kiln::AssetCache& assets, Sounds& sounds, float hour);

    /// The simulation must live until another takes its place.
    void show(const Simulation& simulation, Tone tone = {});
    /// Leaps to a moment in the arena that is being shown: later in the same simulation, or in another.
    void cutTo(const Simulation& simulation, Tone tone = {});
    /// After every step, with its events.
    void observeTick(std::span<const Event> events);
    /// Builds a little of the next round's arena. Returns false once there is nothing left to do.
    bool prepareNextRound();
    void reloadModels();
    /// Draws the physics shapes over everything, or stops.
    void toggleDebugView() { debugView_ = !debugView_; }

    /// For each seat that a person plays, the radians turned and tilted since the last tick.
    using Looks = std::array<std::optional<glm::vec2>, maxSeats>;

    void animate(float seconds, float blend, const Looks& looks = {});
    /// Between `animate` and `draw`, a screen may add to it.
    Scenery& scenery() { return scenery_; }
    Particles& particles() { return particles_; }
    /// The first `listeners` views are the ones that hear.
    void draw(std::span<const View> views, std::size_t listeners = 1);

    /// What the player's settings allow.
    struct Comfort {
        bool shake = true;
        bool bob = true;
        bool flashes = true;
    };
    const Comfort& comfort() const { return comfort_; }

    const Stance& stance(int seat) const { return stances_[seat]; }
    kiln::Transform eye(int seat) const {
        return rigs_[seat].eye(stances_[seat], comfort_.shake, comfort_.bob);
    }

private:
    /// One of the two ticks that a frame lies between.
    struct Moment {
        State state;
        std::array<Slab, maxPieces> slabs;
        float lavaLevel = 0;
    };

    /// The mesh of an arena that is not shown yet.
    struct Draft {
        int arena = 0;
        ArenaMeshBuilder builder;
    };

    ArenaMeshBuilder& draftOf(int arena);
    Moment now() const;
    void followPreferences();
    void addPieces(float blend);
    void addGolem(int seat, float seconds, float blend, std::optional<glm::vec2> ownLook);
    void addLandingMarker(int seat);
    void addRocks(float blend);
    void addPickups(float blend);
    void addPhysicsShapes();

    kiln::Media& media_;
    kiln::AssetCache& assets_;
    Sounds& sounds_;
    kiln::Quality quality_;
    std::unique_ptr<Renderer> renderer_;
    LetterLayer letters_;
    Comfort comfort_;
    Tokens tokens_;
    Particles particles_;
    Scenery scenery_;

    const Simulation* simulation_ = nullptr;
    std::optional<Draft> draft_;
    Tone tone_;
    bool debugView_ = false;
    Moment previous_;
    Moment current_;
    std::array<GolemRig, maxSeats> rigs_;
    std::array<Stance, maxSeats> stances_;
};

} // namespace lava
