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

    float damagePerSecond() const;
    /// The direction in which to fire, to hit what is `offset` away.
    glm::vec2 aimAt(glm::vec2 offset) const;
};

Weapon weaponOf(const Part& arm, const Part& battery);

int cellsOf(const Part& battery);
/// The one number of a battery's own trick: extra cells, a stomp's or a shock's damage, the metres that a
/// repair takes, or the percentage by which it lightens or hastens.
int potencyOf(const Part& battery);

} // namespace robodash
