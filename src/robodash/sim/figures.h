#pragma once

// What a part's base and rolls come to in play.

#include "robodash/gen/design.h"
#include "robodash/sim/tuning.h"

namespace robodash {

/// How a robot moves, which its legs and battery decide.
struct Gait {
    glm::vec2 size{};
    float gravity = 0;
    float fallSpeed = 0;
    float runSpeed = 0;
    float acceleration = 0;
    float braking = 0;
    float jumpHeight = 0;
    float climbSpeed = 0;
    int airJumps = 0;
    int hoverTicks = 0;
    int dashes = 1;
    int dashCooldownTicks = 0;
    bool spikeProof = false;
    bool flies = false;

    bool operator==(const Gait&) const = default;

    static void visit(auto& self, auto& fields) {
        fields(self.size, self.gravity, self.fallSpeed, self.runSpeed, self.acceleration, self.braking,
               self.jumpHeight, self.climbSpeed, self.airJumps, self.hoverTicks, self.dashes,
               self.dashCooldownTicks, self.spikeProof, self.flies);
    }
};

Gait gaitOf(const Design& design, const Tuning& tuning);

struct Weapon {
    /// Of each shot or blow.
    float damage = 0;
    int reloadTicks = 0;
    float reach = 0;
    /// Of its shots, if it has any.
    float speed = 0;
    float gravity = 0;
    int shots = 1;
    /// The speed that it gives to what it hits.
    float push = 0;
    /// How many times faster than the plainest it reloads and charges.
    float haste = 1;
    Modifiers modifiers;

    /// The direction in which to fire, to hit what is `offset` away.
    glm::vec2 aimAt(glm::vec2 offset) const;
};

Weapon weaponOf(const Part& arm, const Part& battery);

/// What the robot is doing, as far as a combo depends on it.
struct Posture {
    /// Standing still, or on a wall.
    bool planted = false;
    bool magnetHeld = false;
};

/// One of the player's arms, with what the other parts add to it.
Weapon weaponWithCombos(const Build& build, int arm, Posture posture);

// In seconds: until it overheats, until it has cooled, and until it is fully charged without haste.
inline constexpr float beamSeconds = 2;
inline constexpr float shieldSeconds = 3;
inline constexpr float coolingSeconds = 1.1F;
inline constexpr float pistonSeconds = 0.6F;
inline constexpr float magnetSeconds = 1.2F;

inline constexpr float burnPerSecond = 9;

/// By the arm's charge, from 0 to 1: how many times its damage a piston deals, and a magnet's shards.
float punchOf(float charge);
int shardsOf(float charge);

/// So many kills of one chain recharge a cell.
int killsPerRepair(const Tuning& tuning, int section);

int cellsOf(const Part& battery);
/// The one number of a battery's own trick: extra cells, a stomp's or a shock's damage, the metres that a
/// repair takes, or the percentage by which it lightens or hastens.
int potencyOf(const Part& battery);

} // namespace robodash
