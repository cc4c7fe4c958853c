#pragma once

#include "engine/assets/effect_recipes.h"
#include "lava/sim/event.h"
#include "lava/sim/snapshot.h"
#include "lava/view/effects/emitter.h"

namespace lava {

/// Which recipe of assets/lava/effects.txt each happening gets.
class Effects {
public:
    explicit Effects(kiln::AssetCache& assets);

    void show(const Event& event);
    /// Once a tick: the trails of rocks, wisps and dashes, the geysers, and the embers over the sea.
    void showOngoing(const Snapshot& snapshot);
    void spawn(std::string_view name, const EffectSpawn& spawn);

    Particles& particles() { return particles_; }
    /// How many recipes have been begun.
    int spawned() const { return spawned_; }

private:
    void showSlam(const Event& event);
    void showGeysers(const Snapshot& snapshot);

    kiln::Asset<kiln::EffectRecipes<Emitter>> recipes_;
    Particles particles_;
    int spawned_ = 0;
};

} // namespace lava
