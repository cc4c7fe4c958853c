#pragma once

#include "robodash/sim/state.h"

namespace robodash {

/// Something that happened in a tick, for the picture and the sound. The simulation never reads one back.
struct Event {
    enum class Kind {
        // clang-format off
        Jumped, AirJumped, Landed, Stomped, Dashed,
        Fired, Overheated, Blocked, Ricochet, Fizzled, Hit, Zapped, Signalled, Killed, Exploded, Smashed, Thudded,
        Hurt, Fell, Died, Collected, Repaired, Swapped, Bought, Refused, StormWoke, Entered, Crossed,
        Sprung, Remembered, Combined, Challenged, WoundUp, Launched, Rayed, Slammed, Enraged, Vanquished,
        Finished, Recharged, Repelled, SurgeWarned, Surged, Outran, Forked,
        Sighted, Cued, Cleared, Bounced, Crumbled, Tolled, Gazed,
        // clang-format on
    };

    Kind kind{};
    glm::vec2 position{};
    /// The way it points. For Zapped and Repelled it reaches to the far end, and for Crossed it is how far
    /// the origin moved.
    glm::vec2 direction{};
    /// The arm that fired, or the legs that jumped.
    Base base{};
    bool byPlayer = false;

    // What only some kinds have.
    /// Of what was Killed, Smashed, Enraged or Vanquished.
    glm::vec2 size{};
    /// For Landed and Thudded.
    float speed = 0;
    /// For Stomped and Exploded.
    float radius = 0;
    /// For Hit.
    float damage = 0;
    /// For Fired, from 0 to 1.
    float charge = 0;
    /// For Killed and Repelled: its place in the chain.
    int chain = 0;
    /// For Killed.
    bool elite = false;
    /// For Collected.
    bool doubled = false;
    /// For Remembered.
    int memory = 0;
    /// For Hurt and Died.
    Cause cause{};
    /// For Sprung.
    Zone zone{};
    /// For Combined.
    Combo combo{};
    /// For Bought, unless it was a part or a kit.
    std::optional<Service> service;

    /// Of the state that it led to.
    int tick = 0;
};

} // namespace robodash
