#pragma once

#include "lava/sim/state.h"

namespace lava {

/// Something that happened in a tick, for the picture, the sound and the statistics.
struct Event {
    /// Saved replays hold these numbers, so a new one goes last.
    enum class Kind {
        RoundBegan,
        /// With the `count` that is called out.
        Countdown,
        FightBegan,
        SuddenDeath,
        /// A piece of the arena starts to shake, and later to drop.
        Cracked,
        Crumbled,
        /// `seat` is the winner, if there is one.
        RoundEnded,
        MatchEnded,

        Jumped,
        AirJumped,
        /// With its `speed`.
        Landed,
        Threw,
        Shoved,
        Deflected,
        /// `direction` is the normal of what was struck. With the `radius`.
        Blast,
        /// `other` knocked `seat` along `direction`, with this `strength`. A hazard is noSeat.
        Hit,
        /// `seat` met the lava. `other` is credited, if anyone is.
        KnockedOut,
        /// The lava threw back a golem whose round was already won.
        Bounced,

        /// These two have a `power`.
        PickupAppeared,
        PickedUp,
        /// With the `radius`.
        Slammed,
        Dashed,
        /// A hit by `other` that stone skin blunted, or that a shield took.
        Glanced,
        ShieldBroke,
        Erupted,
        /// A hammer struck the ground. With the `radius`.
        Hammered,
        WispRose,

        Respawned,
        /// A golem that was hit has come back to the ground by its air jump.
        Recovered,
        CrownTaken,
        CrownDropped,
        BeaconReached,
        LessonPassed,
        /// The clock has run out on a tie.
        Overtime,
    };

    Kind kind{};
    int seat = noSeat;
    int other = noSeat;
    glm::vec3 position{};
    glm::vec3 direction{};

    // What only some kinds have.
    /// In metres.
    float radius = 0;
    /// In m/s.
    float speed = 0;
    /// 1 for a full hit.
    float strength = 0;
    int count = 0;
    Power power{};

    /// Of the state that it led to.
    int tick = 0;

    /// What stays the same when its tick is simulated again, though its place may not.
    struct Identity {
        Kind kind{};
        int seat = noSeat;
        int other = noSeat;

        bool operator==(const Identity&) const = default;
    };
    Identity identity() const { return {kind, seat, other}; }
};

} // namespace lava
