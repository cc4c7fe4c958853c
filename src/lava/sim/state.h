#pragma once

#include "engine/core/pool.h"
#include "engine/core/random.h"
#include "engine/core/state/state_fields.h"
#include "lava/sim/command.h"
#include "lava/sim/directions.h"

#include <bitset>
#include <string>
#include <string_view>
#include <type_traits>

namespace lava {

/// Rises whenever a seed would play out differently. Hashes compare only within one number.
inline constexpr int rulesVersion = 3;

inline constexpr int maxRocks = 48;
inline constexpr int maxPieces = 96;
inline constexpr int noPiece = -1;
inline constexpr int noSite = -1;

// In metres.
inline constexpr float golemHeight = 2.2F;
inline constexpr float golemRadius = 0.75F;
/// The capsule begins this far above the feet, so it passes over bumps and low steps.
inline constexpr float golemClearance = 0.45F;
inline constexpr float eyeHeight = 1.9F;
inline constexpr float rockRadius = 0.3F;

inline constexpr float steepestPitch = kiln::radians(88);

/// What a pickup gives. A golem holds one at a time.
enum class Power { Slam, Cluster, Dash, Skin };
inline constexpr auto powerNames = std::to_array<std::string_view>({"slam", "cluster", "dash", "skin"});
inline constexpr int powerCount = powerNames.size();

struct Golem {
    bool alive = false;
    /// Fallen, and back as a wisp. Its position and look are then the wisp's.
    bool wisp = false;
    /// 1, except for a trial's giant.
    float size = 1;
    /// Of the feet.
    glm::vec3 position{};
    glm::vec3 velocity{};
    std::int16_t yawUnits = 0;
    std::int16_t pitchUnits = 0;

    /// The piece of the arena underfoot.
    int ground = noPiece;
    /// The piece that it moves with: the one underfoot, or the one that it has jumped from.
    int carrier = noPiece;
    bool hasAirJump = true;
    /// Since it last rested.
    int rockJumps = 0;
    /// Since a hit, it has used its air jump over the lava.
    bool jumpingBack = false;

    Power power{};
    /// The uses that are left of it; for stone skin, the ticks.
    int charges = 0;
    /// Hits that the catch-up shield will still take.
    int shield = 0;

    // Ticks left.
    int ledgeGrace = 0;
    int jumpBuffer = 0;
    int stagger = 0;
    int throwCooldown = 0;
    int shoveCooldown = 0;
    int shoving = 0;
    int dashing = 0;
    /// After a respawn, in which nothing can hit it.
    int protection = 0;
    /// Of standing on the ground, before it has its rock jumps again.
    int rockJumpRest = 0;
    /// Of standing steady, before a fall is no longer the attacker's doing.
    int blame = 0;

    // Ticks so far.
    int slamming = 0;
    int ticksFallen = 0;

    int attacker = noSeat;
    /// The tick of that hit.
    int struckAt = 0;
    /// A bit for each seat that the current shove has already hit.
    unsigned shovedSeats = 0;

    bool grounded() const { return ground != noPiece; }
    bool holds(Power wanted) const { return charges > 0 && power == wanted; }
    float yaw() const { return static_cast<float>(yawUnits) * radiansPerAngleUnit; }
    float pitch() const { return static_cast<float>(pitchUnits) * radiansPerAngleUnit; }
    glm::vec3 aim() const { return aimOf(yaw(), pitch()); }
    glm::vec3 eye() const { return position + up * (eyeHeight * size); }
    glm::vec3 top() const { return position + up * (golemHeight * size); }
    /// The middle of the capsule.
    glm::vec3 center() const { return position + up * ((golemClearance + golemHeight * size) / 2); }

    /// In radians.
    void face(float newYaw, float newPitch) {
        yawUnits = static_cast<std::int16_t>(static_cast<int>(std::round(newYaw / radiansPerAngleUnit)));
        pitchUnits = static_cast<std::int16_t>(std::round(newPitch / radiansPerAngleUnit));
    }
    /// Off the ground, at this speed upward or more.
    void launch(float speed) {
        velocity.y = std::max(velocity.y, speed);
        ground = noPiece;
        ledgeGrace = 0;
    }

    static void visit(auto& self, auto& fields) {
        fields(self.alive, self.wisp, self.size, self.position, self.velocity, self.yawUnits, self.pitchUnits,
               kiln::bounded(self.ground, noPiece, maxPieces - 1),
               kiln::bounded(self.carrier, noPiece, maxPieces - 1), self.hasAirJump, self.rockJumps,
               self.jumpingBack, kiln::upTo(self.power, Power::Skin), self.charges,
               kiln::upTo(self.shield, 2), self.ledgeGrace, self.jumpBuffer, self.stagger, self.throwCooldown,
               self.shoveCooldown, self.shoving, self.dashing, self.protection, self.rockJumpRest, self.blame,
               self.slamming, self.ticksFallen, kiln::bounded(self.attacker, noSeat, maxSeats - 1),
               self.struckAt, self.shovedSeats);
    }
};

/// A cluster bursts into shards, and an ember is a wisp's.
enum class RockKind { Plain, Cluster, Shard, Ember };

struct Rock {
    glm::vec3 position{};
    glm::vec3 velocity{};
    /// Who threw it, or last sent it back.
    int owner = noSeat;
    RockKind kind{};

    static void visit(auto& self, auto& fields) {
        fields(self.position, self.velocity, kiln::upTo(self.owner, maxSeats - 1),
               kiln::upTo(self.kind, RockKind::Ember));
    }
};

struct Score {
    int wins = 0;
    int knockOuts = 0;
    int throws = 0;
    int shoves = 0;
    /// Rivals struck, by any means.
    int hits = 0;
    int hitsTaken = 0;
    int rocksReturned = 0;
    int pickups = 0;
    /// Hits with an ember.
    int hauntings = 0;
    /// Into the lava with no rival to blame.
    int falls = 0;
    int ticksAlive = 0;
    int ticksAloft = 0;
    /// Of the hits, those with a shove and those with a rock.
    int shoveHits = 0;
    int rockHits = 0;
    int recoveries = 0;
    int ticksCrowned = 0;
    int beacons = 0;
    /// Rivals sunk by one blow: by the latest, which was dealt at `comboTick`, and by the best.
    int combo = 0;
    int comboTick = 0;
    int bestCombo = 0;
    bool hasActed = false;

    static void visit(auto& self, auto& fields) {
        fields(self.wins, self.knockOuts, self.throws, self.shoves, self.hits, self.hitsTaken,
               self.rocksReturned, self.pickups, self.hauntings, self.falls, self.ticksAlive, self.ticksAloft,
               self.shoveHits, self.rockHits, self.recoveries, self.ticksCrowned, self.beacons, self.combo,
               self.comboTick, self.bestCombo, self.hasActed);
    }
};

struct Crown {
    bool inPlay = false;
    int wearer = noSeat;
    /// Of its middle while it is loose, and of the top of the wearer's head.
    glm::vec3 position{};
    glm::vec3 velocity{};
    /// The piece that it has come to rest over, and the point on that piece.
    int piece = noPiece;
    glm::vec3 rest{};
    /// Who wore it last, unless it has been put back since.
    int loser = noSeat;
    int ticksLoose = 0;

    static void visit(auto& self, auto& fields) {
        fields(self.inPlay, kiln::bounded(self.wearer, noSeat, maxSeats - 1), self.position, self.velocity,
               kiln::bounded(self.piece, noPiece, maxPieces - 1), self.rest,
               kiln::bounded(self.loser, noSeat, maxSeats - 1), self.ticksLoose);
    }
};

/// What the warm-up asks for next. Brace and JumpBack take turns until the hero has got back.
enum class Lesson { Throw, Shove, Brace, JumpBack, Done };

enum class Phase {
    Countdown,
    Fight,
    /// At most one side is left, and must stay out of the lava a moment longer to score.
    Deciding,
    RoundOver,
    MatchOver,
    /// Before the first countdown. `phaseTicks` count from the start of each lesson.
    Warmup,
};

/// All that changes in a match. Copy it to keep a moment; give it back to the simulation to return there.
struct State {
    int tick = 0;
    int round = 0;
    /// Which of the match's stages; see MatchRules::stageCount.
    int arena = 0;
    Phase phase = Phase::Countdown;
    int phaseTicks = 0;
    Lesson lesson{};
    /// Ticks of fighting in this round. The lava and the crumbling follow it.
    int clock = 0;
    /// Of the round that has just ended, and so of the match when that has. Its teammate wins too.
    int winner = noSeat;

    int seats = 0;
    /// Those among them that have no golem in this match.
    std::bitset<maxSeats> vacant;
    /// The first two seats against the rest.
    bool teams = false;
    /// In a trial, the hero, against whom all the rest are allied.
    int loner = noSeat;
    /// Of the last tick. A golem's angles less these are its offset, and a button's edge is found against
    /// them.
    Commands commands{};
    std::array<Golem, maxSeats> golems;
    std::array<Score, maxSeats> scores;
    kiln::Pool<Rock, maxRocks> rocks;
    /// By Power: at which of the arena's sites each waits.
    std::array<int, powerCount> pickups = {noSite, noSite, noSite, noSite};
    Crown crown;
    /// The place that a trial's hero must reach next.
    std::optional<glm::vec3> beacon;
    /// By piece: the clock when a brittle one was trodden on, or zero.
    std::array<int, maxPieces> trodden{};
    /// The pitch and roll of ground that tilts, as shares of its most.
    glm::vec2 tilt{};
    kiln::Random random;

    bool occupied(int seat) const { return seat < seats && !vacant[seat]; }
    int golemCount() const { return seats - static_cast<int>(vacant.count()); }
    bool undecided() const { return phase == Phase::Fight || phase == Phase::Deciding; }
    bool allied(int seat, int other) const {
        return loner != noSeat ? (seat == loner) == (other == loner)
               : teams         ? seat / 2 == other / 2
                               : seat == other;
    }
    bool isRival(int seat, int other) const { return golems[other].alive && !allied(seat, other); }
    bool canHit(int seat, int other) const { return isRival(seat, other) && golems[other].protection == 0; }
    bool hasWon(int seat) const { return winner != noSeat && occupied(seat) && allied(seat, winner); }

    static void visit(auto& self, auto& fields) {
        fields(self.tick, self.round, self.arena, kiln::upTo(self.phase, Phase::Warmup), self.phaseTicks,
               kiln::upTo(self.lesson, Lesson::Done), self.clock,
               kiln::bounded(self.winner, noSeat, maxSeats - 1), kiln::upTo(self.seats, maxSeats),
               self.vacant, self.teams, kiln::bounded(self.loner, noSeat, maxSeats - 1), self.commands,
               self.golems, self.scores, self.rocks, self.pickups, self.crown, self.beacon, self.trodden,
               self.tilt, self.random);
    }
};

static_assert(std::is_trivially_copyable_v<State>);

std::uint64_t hashState(const State& state);
std::string saveState(const State& state);

} // namespace lava
