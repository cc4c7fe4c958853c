#pragma once

// Private to robodash/sim: the steps of a tick, and what they ask of each other.

#include "engine/core/fixed_step.h"
#include "robodash/sim/simulation.h"

namespace robodash {

using kiln::tickSeconds;
using kiln::toTicks;

struct Tick {
    const RunRules& rules;
    const Tuning& tuning;
    Stage& stage;
    State& state;
    std::vector<Event>& events;

    void emit(const Event& event) const { events.push_back(event); }
};

inline Side sideOf(const Robot& robot) {
    return robot.isPlayer() ? Side::Player : Side::Enemies;
}

/// `first` is the first zone's trap or guardian.
inline Cause causeOf(Zone zone, Cause first) {
    return static_cast<Cause>(static_cast<int>(first) + indexOf(zone));
}

inline Cause causeOf(const Robot& robot) {
    return robot.design.guardian ? causeOf(*robot.design.guardian, Cause::Sorter)
                                 : static_cast<Cause>(robot.design.behaviour.value_or(Behaviour{}));
}

/// Calls `visit(handle, robot)` for each living robot that a blow from this side can hurt.
template <class Visitor>
void forEachFoe(const Tick& tick, Side side, Visitor visit) {
    if (side != Side::Player && tick.state.player.alive()) {
        visit(kiln::Handle{}, tick.state.player.robot);
    }
    if (side != Side::Enemies) {
        tick.state.enemies.forEach(visit);
    }
}

// journey.cpp
/// Makes the whole state anew, for the stage's section.
void beginAt(const Tick& tick, const Checkpoint& checkpoint);
/// Replaces whatever moved in the last section with what this one holds.
void enterSection(const Tick& tick);
void rideJunction(const Tick& tick);
void moveFocus(const Tick& tick);

// forks.cpp
void takeExit(const Tick& tick);

// storm.cpp
void moveStorm(const Tick& tick);
/// For the latest kill of the chain.
void repelStorm(const Tick& tick, glm::vec2 from);

// wrecking.cpp
/// The drones and the frail enemies that the dashing player touches.
void wreckByDash(const Tick& tick);
void countKill(const Tick& tick, glm::vec2 position);

// set_pieces.cpp
void playSetPiece(const Tick& tick);

// robots.cpp
/// Moves a robot, leans it on the props and works its arms.
Stride obey(const Tick& tick, Robot& robot, const Command& command);
void movePlayer(const Tick& tick, const Command& command);
void moveEnemies(const Tick& tick);

// hazards.cpp
void meetHazards(const Tick& tick);
void springTraps(const Tick& tick);

// duel.cpp
/// Begins the duel once the player is in the lair, and opens the gates after it.
void watchLair(const Tick& tick);
void winDuel(const Tick& tick, const Robot& guardian);

// guardians.cpp
void moveGuardian(const Tick& tick, Robot& guardian);

// minds.cpp
float healthOf(const Design& design, int section);
Command think(const Tick& tick, Robot& enemy);

// arms.cpp
void workArm(const Tick& tick, Robot& robot, int arm, bool held);

// shots.cpp
struct Victim {
    physics::Impact impact;
    /// Neither, for the ground.
    Robot* robot = nullptr;
    Prop* prop = nullptr;
    kiln::Handle handle;
};
/// The first thing that a shot from this side meets on its way, however long the way is.
std::optional<Victim> trace(const Tick& tick, glm::vec2 from, glm::vec2 move, Side side,
                            EnemySet spared = {});
void moveShots(const Tick& tick);

// damage.cpp
/// False if a shield, a dash or mercy saved it.
bool strike(const Tick& tick, Robot& robot, const Blow& blow, glm::vec2 from);
void strike(const Tick& tick, Prop& prop, const Blow& blow, glm::vec2 from);
/// Everything within the circle that `from` can see.
void strikeArea(const Tick& tick, glm::vec2 center, float radius, const Blow& blow, glm::vec2 from);
void explode(const Tick& tick, glm::vec2 center, float radius, Blow blow);
/// Takes a cell, whatever protects the player.
void wound(const Tick& tick, Cause cause);
void repair(const Tick& tick, int cells);
void buryEnemies(const Tick& tick);

// props.cpp
void placeProps(const Tick& tick);
Prop* findProp(const Tick& tick, physics::BodyId body);
/// Of the circle that stands in for it when a blow lands near.
float reachOf(const Prop& prop);
void shove(const Tick& tick, const Prop& prop, glm::vec2 speed, glm::vec2 point);
void moveProps(const Tick& tick);

// pickups.cpp
void spillScrap(const Tick& tick, glm::vec2 position, int count);
/// On to the ground below, if that is safe to stand on.
void dropLoot(const Tick& tick, glm::vec2 position, const std::optional<Part>& part);
void gatherScrap(const Tick& tick);
void visitShrine(const Tick& tick);
void handleLoot(const Tick& tick, const Command& command);

// services.cpp
/// Returns whether the player stands at one.
bool visitMachines(const Tick& tick, bool swapPressed, bool downPressed);

} // namespace robodash
