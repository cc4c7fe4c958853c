#pragma once

#include "lava/sim/command.h"

namespace lava {

/// Something that happened in a tick, for the picture, the sound and the statistics.
struct Event {
    enum class Kind {
        RoundBegan,
        /// `amount` is the number called out.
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
        /// `amount` is the speed, in m/s.
        Landed,
        Threw,
        Shoved,
        Deflected,
        /// `direction` is the normal of what was struck, and `amount` the radius.
        Blast,
        /// `other` knocked `seat` along `direction`; `amount` is 1 for a full hit.
        Hit,
        /// `seat` met the lava. `other` is credited, if anyone is.
        KnockedOut,
        /// The lava threw back a golem whose round was already won.
        Bounced,

        /// For these two, `amount` is the Power.
        PickupAppeared,
        PickedUp,
        /// `amount` is the radius.
        Slammed,
        Dashed,
        /// A hit by `other` that stone skin blunted, or that a shield took.
        Glanced,
        ShieldBroke,
        Erupted,
        WispRose,
    };

    Kind kind{};
    int seat = noSeat;
    int other = noSeat;
    glm::vec3 position{};
    glm::vec3 direction{};
    float amount = 0;
};

} // namespace lava
