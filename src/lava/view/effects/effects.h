#pragma once

#include "engine/assets/effect_recipes.h"
#include "lava/match/outfit.h"
#include "lava/sim/event.h"
#include "lava/sim/snapshot.h"
#include "lava/view/effects/emitter.h"

namespace lava {

/// Which recipe of assets/lava/effects.txt each happening gets.
class Effects {
public:
    explicit Effects(kiln::AssetCache& assets);

    void show(const Event& event, const Arena& arena);
    /// Once a tick: the trails of rocks, wisps and golems, the geysers, a winner's confetti, and the weather.
    void showOngoing(const Snapshot& snapshot, std::span<const Outfit> outfits);
    /// Once a tick, for whatever leaves it.
    void showTrail(Trail trail, glm::vec3 at, int tick);
    void spawn(std::string_view name, const EffectSpawn& spawn);

    Particles& particles() { return particles_; }
    /// How many recipes have been begun.
    int spawned() const { return spawned_; }

private:
    void showSlam(const Event& event);
    void showKnockOut(const Event& event, const Arena& arena);
    void showGolem(const State& state, int seat, Trail trail);
    void showGeysers(const Snapshot& snapshot);

    kiln::Asset<kiln::EffectRecipes<Emitter>> recipes_;
    Particles particles_;
    int spawned_ = 0;
};

} // namespace lava
