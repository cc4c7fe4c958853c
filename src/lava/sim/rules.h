#pragma once

// The steps of a tick, which Simulation::step takes in order.

#include "lava/sim/bodies.h"
#include "lava/sim/event.h"

#include <span>

namespace lava {

/// What the steps work on.
struct Tick {
    State& state;
    const Tuning& tuning;
    const Arena& arena;
    const SuddenDeath& suddenDeath;
    Bodies& bodies;
    std::vector<Event>& events;
};

// movement.cpp
void look(Golem& golem, const Command& command);
/// Sets the golem's velocity for this tick.
void move(Tick& tick, int seat, const Command& command);

// combat.cpp
void startAttacks(Tick& tick, int seat, const Command& command);
void applyShoves(Tick& tick);
void flyRocks(Tick& tick);

// rounds.cpp
void beginRound(State& state, std::span<const Arena> arenas);
void burnFallen(Tick& tick);
/// Returns true when it is time for the next round.
bool advancePhase(Tick& tick, int winsNeeded);

} // namespace lava
