#pragma once

// The steps of a tick, which Simulation::step takes in order.

#include "lava/sim/bodies.h"
#include "lava/sim/event.h"
#include "lava/sim/modes/standings.h"
#include "lava/sim/powers.h"
#include "lava/sim/variants.h"

#include <span>

namespace lava {

/// What the steps work on.
struct Tick {
    State& state;
    const Stage& stage;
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
    /// A hazard is noSeat, and leaves the blame where it was.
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
/// In the stage that the state names.
void beginRound(State& state, const MatchRules& rules);
void burnFallen(Tick& tick);
/// Returns true when it is time to begin a round. The state then names that round and its stage.
bool advancePhase(Tick& tick, int stageCount);

// modes/spawns.cpp
/// Anew, facing a spot.
void standGolem(State& state, int seat, glm::vec3 position, glm::vec2 toward);
void placeGolems(State& state, const MatchRules& rules);
/// A tick of a golem that has fallen, where the fallen come back.
void respawn(Tick& tick, int seat);

// modes/crown.cpp
/// If this golem wears it.
void dropCrown(Tick& tick, int seat, glm::vec2 heading);
void tendCrown(Tick& tick);

// modes/trial_rules.cpp
void tendCourse(Tick& tick);
bool courseIsOver(const Tick& tick);

// modes/warm_up.cpp
/// Returns true when it is over.
bool runWarmUp(Tick& tick);

} // namespace lava
