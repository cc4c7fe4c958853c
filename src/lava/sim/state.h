#pragma once

#include "engine/core/pool.h"
#include "engine/core/random.h"
#include "lava/sim/command.h"
#include "lava/sim/directions.h"

#include <type_traits>

namespace lava {

/// Rises whenever a seed would play out differently. Hashes compare only within one number.
inline constexpr int rulesVersion = 1;

inline constexpr int maxRocks = 24;
inline constexpr int noPiece = -1;

// In metres.
inline constexpr float golemHeight = 2.2F;
inline constexpr float golemRadius = 0.75F;
/// The capsule begins this far above the feet, so it passes over bumps and low steps.
inline constexpr float golemClearance = 0.45F;
inline constexpr float eyeHeight = 1.9F;
inline constexpr float rockRadius = 0.3F;

inline constexpr float steepestPitch = kiln::radians(88);

struct Golem {
    bool alive = false;
    /// Of the feet.
    glm::vec3 position{};
    glm::vec3 velocity{};
    std::int16_t yawUnits = 0;
    std::int16_t pitchUnits = 0;

    /// The piece of the arena underfoot.
    int ground = noPiece;
    bool hasAirJump = true;

    // Ticks left.
    int ledgeGrace = 0;
    int jumpBuffer = 0;
    int stagger = 0;
    int throwCooldown = 0;
    int shoveCooldown = 0;
    int shoving = 0;
    /// Of standing steady, before a fall is no longer the attacker's doing.
    int blame = 0;

    int attacker = noSeat;
    /// A bit for each seat that the current shove has already hit.
    unsigned shovedSeats = 0;

    bool grounded() const { return ground != noPiece; }
    float yaw() const { return static_cast<float>(yawUnits) * radiansPerAngleUnit; }
    float pitch() const { return static_cast<float>(pitchUnits) * radiansPerAngleUnit; }
    glm::vec3 aim() const { return aimOf(yaw(), pitch()); }
    glm::vec3 eye() const { return position + up * eyeHeight; }
    /// The middle of the capsule.
    glm::vec3 center() const { return position + up * ((golemClearance + golemHeight) / 2); }
};

struct Rock {
    glm::vec3 position{};
    glm::vec3 velocity{};
    /// Who threw it, or last sent it back.
    int owner = noSeat;
};

struct Score {
    int wins = 0;
    int knockOuts = 0;
    int throws = 0;
    int shoves = 0;
    /// Rivals struck, by any means.
    int hits = 0;
};

enum class Phase {
    Countdown,
    Fight,
    /// At most one golem is left, and must stay out of the lava a moment longer to score.
    Deciding,
    RoundOver,
    MatchOver,
};

/// All that changes in a match. Copy it to keep a moment; give it back to the simulation to return there.
struct State {
    int tick = 0;
    int round = 0;
    /// Which of the match's arenas.
    int arena = 0;
    Phase phase = Phase::Countdown;
    int phaseTicks = 0;
    /// Ticks of fighting in this round. The lava and the crumbling follow it.
    int clock = 0;
    /// Of the round that has just ended, and so of the match when that has.
    int winner = noSeat;

    int seats = 0;
    std::array<Golem, maxSeats> golems;
    std::array<Score, maxSeats> scores;
    kiln::Pool<Rock, maxRocks> rocks;
    kiln::Random random;

    bool undecided() const { return phase == Phase::Fight || phase == Phase::Deciding; }
};

static_assert(std::is_trivially_copyable_v<State>);

std::uint64_t hashState(const State& state);

} // namespace lava
