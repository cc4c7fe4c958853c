#pragma once

// The steps of a tick, which Simulation::step takes in order.

#include "lava/sim/bodies.h"
#include "lava/sim/event.h"
#include "lava/sim/powers.h"
#include "lava/sim/variants.h"

#include <span>

namespace lava {

/// What the steps work on.
struct Tick {
    State& state;
    const Tuning& tuning;
    const Arena& arena;
    const Variants& variants;
    const Ground& ground;
    Bodies& bodies;
    std::vector<Event>& events;
};

// movement.cpp
void look(Tick& tick, int seat, const Command& command);
/// Sets the golem's velocity for this tick.
void move(Tick& tick, int seat, const Command& command);

// combat.cpp
struct Knock {
    int attacker = noSeat;
    glm::vec2 heading{};
    /// In m/s, along the ground and upward.
    float push = 0;
    float lift = 0;
    /// The share of both that is given.
    float strength = 1;
};
void knockBack(Tick& tick, int seat, Knock knock);
void startAttacks(Tick& tick, int seat, const Command& command);
void applyShoves(Tick& tick);

// rocks.cpp
/// Unless the last throw is still cooling down.
void throwRock(Tick& tick, int seat, RockKind kind, float cooldown);
void flyRocks(Tick& tick);

// powers.cpp
void tendPickups(Tick& tick);
/// False if the golem holds nothing that takes the place of a shove.
bool startPower(Tick& tick, int seat);
void runPower(Tick& tick, int seat);

// wisps.cpp
/// A tick of a golem that has fallen.
void haunt(Tick& tick, int seat, const Command& command);

// hazards.cpp
void workGround(Tick& tick);
/// The ground is about to become `next`.
void followGround(Tick& tick, const Ground& next);

// rounds.cpp
void beginRound(State& state, std::span<const Arena> arenas, const Variants& variants);
/// The index of the arena that the next round is played in.
int arenaAfter(const State& state, std::span<const Arena> arenas);
void burnFallen(Tick& tick);
/// Returns true when it is time for the next round.
bool advancePhase(Tick& tick, int winsNeeded);

} // namespace lava
