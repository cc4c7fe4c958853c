#pragma once

#include "engine/app/game.h"
#include "lava/match/outfit.h"
#include "lava/sim/stage_cache.h"
#include "lava/view/actors/golem_rig.h"
#include "lava/view/actors/tokens.h"
#include "lava/view/corrections.h"
#include "lava/view/effects/effects.h"
#include "lava/view/meshes/stage_mesh.h"
#include "lava/view/render/letter_layer.h"
#include "lava/view/render/renderer.h"
#include "lava/view/sound/sounds.h"

namespace lava {

/// Shows and sounds snapshots, of one match at a time. The day goes on from one match to the next.
class WorldView {
public:
    WorldView(kiln::Media& media, kiln::AssetCache& assets, Sounds& sounds, float hour);

    /// Of another match than the last.
    void show(const Snapshot& snapshot, Tone tone = {});
    /// Leaps to any moment of the same match.
    void cutTo(const Snapshot& snapshot, Tone tone = {});
    /// The tick after the last, with the events to show.
    void observe(const Snapshot& snapshot, std::span<const Event> events);
    /// The last tick again, as a rollback has left it.
    void correct(const Snapshot& snapshot);
    /// Builds a little of a stage's mesh. Returns false once there is nothing left to do.
    bool prepare(const Stage& stage);
    /// By seat.
    void dress(std::span<const Outfit> outfits) { std::ranges::copy(outfits, outfits_.begin()); }
    /// Until the next cut, a golem that falls turns to this place, and not to a camera of its own.
    void watchFrom(glm::vec3 viewpoint) { viewpoint_ = viewpoint; }
    void reloadModels();
    /// Draws the physics shapes over everything, or stops.
    void toggleDebugView() { debugView_ = !debugView_; }

    /// For each seat that a person plays, the radians turned and tilted since the last tick.
    using Looks = std::array<std::optional<glm::vec2>, maxSeats>;

    void animate(float seconds, float blend, const Looks& looks = {});
    /// Between `animate` and `draw`, a screen may add to it.
    Scenery& scenery() { return scenery_; }
    Effects& effects() { return effects_; }
    const Effects& effects() const { return effects_; }
    /// The first `listeners` views are the ones that hear.
    void draw(std::span<const View> views, std::size_t listeners = 1);

    /// What the player's settings allow.
    struct Comfort {
        bool shake = true;
        bool bob = true;
        bool flashes = true;
    };

    /// The latest that it was given.
    const Snapshot& snapshot() const { return ticks().current; }
    int meshesBuilt() const { return meshes_.builds(); }
    const Stance& stance(int seat) const { return stances_[seat]; }
    kiln::Transform eye(int seat) const {
        return rigs_[seat].eye(stances_[seat], comfort_.shake, comfort_.bob);
    }

private:
    /// The two ticks that a frame lies between.
    struct TickPair {
        Snapshot previous;
        Snapshot current;
    };

    const TickPair& ticks() const {
        KILN_ASSERT(ticks_);
        return *ticks_;
    }
    const Snapshot& previous() const { return ticks().previous; }
    std::shared_ptr<StageMesh> beginMesh(const Stage& stage) const;
    void showStage(const Stage& stage);
    void followCues();
    void followPreferences();
    void addPieces(float blend);
    void addGolem(int seat, float seconds, float blend, std::optional<glm::vec2> ownLook);
    void addGoals(float blend);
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
    Effects effects_;
    Scenery scenery_;

    StageCache<StageMesh> meshes_;
    Tone tone_;
    bool debugView_ = false;
    std::optional<TickPair> ticks_;
    Corrections corrections_;
    std::array<GolemRig, maxSeats> rigs_;
    std::array<Cue, maxSeats> cues_;
    std::optional<glm::vec3> viewpoint_;
    std::array<Stance, maxSeats> stances_;
    std::array<Outfit, maxSeats> outfits_;
};

} // namespace lava
