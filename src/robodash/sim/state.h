#pragma once

#include "engine/core/result.h"
#include "engine/core/state/state_fields.h"
#include "robodash/sim/duel.h"
#include "robodash/sim/robot.h"
#include "robodash/sim/storm.h"

#include <bitset>
#include <memory>

namespace robodash {

/// What every window shape shows, in metres. Nothing attacks from outside it.
inline constexpr glm::vec2 playAreaSize{24, 13.5F};
/// It grows by this much to take in a whole lair.
inline constexpr float widestZoom = 1.2F;

/// What hurt the player. The behaviours, the traps and the guardians are each in their own order.
enum class Cause : std::uint8_t {
    // clang-format off
    Patrol, Hop, Charge, Fly, Snipe, Swarm, Guard,
    Spikes, Fall, Storm, Barrel, Crushed,
    Press, Thresher, Pendulum, Steam, Lightning,
    Sorter, Reaper, Ouroboros, Mayor, Sarai,
    Buffer, Stampede, Flood, Thunderhead, Gaze,
    // clang-format on
};

inline constexpr auto causeNames = std::to_array<std::string_view>(
    {"patrol", "hop",       "charge",  "fly",   "snipe",    "swarm",    "guard", "spikes",      "fall",
     "storm",  "barrel",    "crushed", "press", "thresher", "pendulum", "steam", "lightning",   "sorter",
     "reaper", "ouroboros", "mayor",   "sarai", "buffer",   "stampede", "flood", "thunderhead", "gaze"});

enum class Side : std::uint8_t { Player, Enemies, Nobody };

struct Blow {
    /// It spares its own side.
    Side side = Side::Nobody;
    /// To an enemy or a prop. Any blow costs the player one cell.
    float damage = 0;
    /// The speed that it gives.
    float push = 0;
    Modifiers modifiers;
    Cause cause{};

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.side, Side::Nobody), self.damage, self.push, self.modifiers,
               kiln::upTo(self.cause, Cause::Gaze));
    }
};

inline constexpr int maxEnemies = 64;
/// By their places in the pool.
using EnemySet = std::bitset<maxEnemies>;

struct Shot {
    static constexpr float radius = 0.14F;
    /// Of one that runs along the floor.
    static constexpr float waveHeight = 0.5F;

    /// All but the first are a guardian's.
    enum class Look : std::uint8_t { Plain, Scrap, Wave, Bomb, Falling };

    /// The arm that fired it, or one whose shots it behaves like.
    Base base{};
    Look look = Look::Plain;
    Blow blow;
    glm::vec2 position{};
    glm::vec2 velocity{};
    float gravity = 0;
    int ticksLeft = 0;
    int bouncesLeft = 0;
    /// It hurts each only once.
    EnemySet pierced;

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.base, Base::Shock), kiln::upTo(self.look, Look::Falling), self.blow,
               self.position, self.velocity, self.gravity, self.ticksLeft, self.bouncesLeft, self.pierced);
    }
};

struct Prop {
    PropKind kind{};
    physics::BodyId body;
    physics::Motion motion;
    float health = 0;
    int ticksSinceHit = 1000;
    /// Which of the section's lifts it is.
    int lift = 0;

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.kind, PropKind::Lift), self.body, self.motion, self.health, self.ticksSinceHit,
               self.lift);
    }
};

/// It hangs where the section put it, or tumbles as a body, until it is near enough to fly to the player.
struct Scrap {
    physics::Pose pose;
    std::optional<physics::BodyId> body;
    int ticks = 0;
    bool homing = false;
    /// The storm is near it.
    bool doubled = false;

    static void visit(auto& self, auto& fields) {
        fields(self.pose, self.body, self.ticks, self.homing, self.doubled);
    }
};

/// What a junction's machines sell; see shop.h.
enum class Service : std::uint8_t { Reroll, Upgrade, Cell };

/// Of a whole run. Each makes the next of its kind dearer.
struct Purchases {
    int upgrades = 0;
    int cells = 0;

    static void visit(auto& self, auto& fields) { fields(self.upgrades, self.cells); }
};

struct Player {
    Robot robot;
    /// On top of its battery's. It may be negative.
    int extraCells = 0;
    /// Empty cells.
    int wounds = 0;
    int mercyTicks = 0;
    int repairMetres = 0;
    int leechKills = 0;
    std::optional<Cause> killedBy;
    /// Where a fall returns it to.
    glm::vec2 safeGround{};
    /// What it stands at, and which arm would make way for it.
    std::optional<kiln::Handle> offer;
    int offerArm = 0;
    /// Or the machine that it stands at, and which part an upgrade would be for.
    std::optional<Service> service;
    Slot upgradeSlot{};
    bool swapHeld = false;
    bool downHeld = false;
    /// Stands in for it among the props.
    physics::BodyId body;

    bool alive() const { return !killedBy; }
    int cells() const { return cellsWith(robot.design.build.battery); }
    int cellsWith(const Part& battery) const { return std::max(cellsOf(battery) + extraCells, 1); }
    int health() const { return cells() - wounds; }

    static void visit(auto& self, auto& fields) {
        fields(self.robot, self.extraCells, self.wounds, self.mercyTicks, self.repairMetres, self.leechKills,
               kiln::upTo(self.killedBy, Cause::Gaze), self.safeGround, self.offer,
               kiln::upTo(self.offerArm, 1), kiln::upTo(self.service, Service::Cell),
               kiln::upTo(self.upgradeSlot, Slot::Battery), self.swapHeld, self.downHeld, self.body);
    }
};

struct Tally {
    /// Kills later in a chain score no more than this one.
    static constexpr int richestChain = 10;

    /// The farthest it has been, in metres.
    int distance = 0;
    int scrapHeld = 0;
    int scrapFound = 0;
    int kills = 0;
    int guardians = 0;
    int killPoints = 0;
    int chain = 0;
    int chainTicks = 0;
    int longestChain = 0;

    int score() const { return distance + 5 * scrapFound + killPoints; }

    static void visit(auto& self, auto& fields) {
        fields(self.distance, self.scrapHeld, self.scrapFound, self.kills, self.guardians, self.killPoints,
               self.chain, self.chainTicks, self.longestChain);
    }
};

/// Positions are from the origin of the current section.
struct State {
    int tick = 0;
    kiln::Random random;
    /// Of the current section, from the start of the run.
    glm::ivec2 origin{};
    Player player;
    Tally tally;
    Purchases purchases;
    /// Of this junction's wares.
    int rerolls = 0;
    /// The middle of the play area, and how far ahead of the player it is held.
    glm::vec2 focus{};
    float lead = 0;
    /// The play area is this many times its usual size.
    float zoom = 1;
    Storm storm;
    /// The doors of the junction have shut behind the player.
    bool exitTaken = false;
    bool setPieceSighted = false;
    bool setPieceCleared = false;
    /// The junction's belt has the player.
    bool riding = false;
    /// This section's shrine has given up its memory.
    bool remembered = false;
    Duel duel;

    kiln::Pool<Robot, maxEnemies> enemies;
    /// They hang still and hurt nobody, and only a dash wrecks one.
    kiln::Pool<glm::vec2, 48> drones;
    kiln::Pool<Shot, 192> shots;
    kiln::Pool<Prop, 96> props;
    kiln::Pool<Scrap, 256> scrap;
    kiln::Pool<Loot, 32> loot;

    /// What the player stands at, if anything.
    const Loot* offer() const { return player.offer ? loot.find(*player.offer) : nullptr; }
    /// A part, a repair kit or a machine is within a second's run.
    bool lootInSight() const;
    float stormGap() const { return player.robot.runner.position.x - storm.front; }
    const Robot* guardian() const { return enemies.find(duel.guardian); }
    kiln::Rect playArea() const { return kiln::Rect::around(focus, playAreaSize * zoom); }

    static void visit(auto& self, auto& fields) {
        fields(self.tick, self.random, self.origin, self.player, self.tally, self.purchases, self.rerolls,
               self.focus, self.lead, self.zoom, self.storm, self.exitTaken, self.setPieceSighted,
               self.setPieceCleared, self.riding, self.remembered, self.duel, self.enemies, self.drones,
               self.shots, self.props, self.scrap, self.loot);
    }
};

/// Rises whenever a seed would play out differently. Hashes compare only within one.
inline constexpr int rulesVersion = 4;

std::uint64_t hashOf(const State& state);
/// The physics world is not in it, so a state can be looked at but not stepped.
std::string saveState(const State& state);
kiln::Result<std::unique_ptr<State>> loadState(std::string_view bytes);

} // namespace robodash
