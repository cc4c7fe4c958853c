#pragma once

#include "engine/core/state/state_fields.h"
#include "robodash/sim/command.h"
#include "robodash/sim/figures.h"
#include "robodash/sim/stage.h"

namespace robodash {

/// All that a robot's movement remembers. It is a plain value, so the solver can try a move on a copy.
struct Runner {
    /// As a floor: a deck of a set piece, which is no body.
    static constexpr physics::BodyId deck{};

    /// Of the feet.
    glm::vec2 position{};
    glm::vec2 velocity{};
    /// -1 or 1: the way it last ran.
    int facing = 1;
    /// What it stands on.
    std::optional<physics::BodyId> floor;
    /// -1 or 1 while it climbs a wall on that side.
    int wall = 0;
    bool hovering = false;
    /// On the way up from its own jump, which letting go cuts short.
    bool jumping = false;
    bool jumpHeld = false;
    bool dashHeld = false;

    int graceTicks = 0;
    int bufferTicks = 0;
    int dashTicks = 0;
    int dashCooldownTicks = 0;
    int dropTicks = 0;
    /// Its legs take no orders while these last.
    int stunTicks = 0;
    int airJumpsUsed = 0;
    int hoverTicksUsed = 0;
    int dashesUsed = 0;
    /// Since it passed the cue of the section's set piece.
    int cueTicks = 0;

    bool grounded() const { return floor.has_value(); }
    bool dashing() const { return dashTicks > 0; }
    /// Throws it, whatever it was doing.
    void knock(glm::vec2 newVelocity, int stun);

    static void visit(auto& self, auto& fields) {
        fields(self.position, self.velocity, kiln::bounded(self.facing, -1, 1), self.floor,
               kiln::bounded(self.wall, -1, 1), self.hovering, self.jumping, self.jumpHeld, self.dashHeld,
               self.graceTicks, self.bufferTicks, self.dashTicks, self.dashCooldownTicks, self.dropTicks,
               self.stunTicks, self.airJumpsUsed, self.hoverTicksUsed, self.dashesUsed, self.cueTicks);
    }
};

/// What happened in one tick of movement.
struct Stride {
    bool jumped = false;
    bool airJumped = false;
    bool dashed = false;
    /// An awning threw it.
    bool bounced = false;
    /// The gale holds it up.
    bool airborne = false;
    /// Above zero on the tick it lands.
    float landingSpeed = 0;
    /// What it ran into.
    std::optional<physics::Hit> bump;
};

/// Moves it by one tick, and changes nothing in the world.
Stride run(Runner& runner, const Gait& gait, const Command& command, const physics::World& world,
           const Tuning& tuning);

} // namespace robodash
