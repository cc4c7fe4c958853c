#pragma once

#include "robodash/sim/state.h"
#include "robodash/view/actors/hero.h"

namespace robodash {

/// The picture's place in time: between the last tick but one and the last.
struct Moment {
    const State& before;
    const State& now;
    float blend = 1;
    /// For what sways and spins.
    float seconds = 0;
    /// From 0 to 1, as the shop sets out its wares and shuts its door.
    float arrival = 1;
    /// Of the player, after a landing.
    float squash = 0;
    /// How far the cart raises the player.
    float seat = 0;
    HeroLook look{};
    /// The player allows them.
    bool flashes = true;

    glm::vec2 playerFeet() const;
    /// Of one item of a pool, or where it is now if it is new.
    template <class Pool, class Item, class Where>
    glm::vec2 between(Pool State::*pool, kiln::Handle handle, const Item& item, Where where) const {
        const Item* earlier = (before.*pool).find(handle);
        return earlier != nullptr ? glm::mix(where(*earlier), where(item), blend) : where(item);
    }
};

void drawProps(kiln::SpriteBatch& batch, const Art& art, const Moment& moment);
void drawMemory(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, glm::vec2 shrine);
/// Pickups, and enemies other than a guardian.
void drawActors(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const kiln::Rect& view);
/// These go over the effects, so that no explosion hides them.
void drawPlayerAndShots(kiln::SpriteBatch& batch, const Art& art, const Moment& moment);

} // namespace robodash
