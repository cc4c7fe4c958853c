#pragma once

#include "engine/core/state/state_fields.h"
#include "robodash/gen/combos.h"
#include "robodash/sim/runner.h"

namespace robodash {

struct Arm {
    int reloadTicks = 0;
    /// From 0 to 1: a beam's or a shield's heat, a piston's or a magnet's charge.
    float level = 0;
    bool overheated = false;
    /// Its button is down and it is doing what it does.
    bool active = false;
    /// How far a beam gets.
    float beamLength = 0;
    int uses = 0;
    int ticksSinceUse = 1000;

    static void visit(auto& self, auto& fields) {
        fields(self.reloadTicks, self.level, self.overheated, self.active, self.beamLength, self.uses,
               self.ticksSinceUse);
    }
};

/// Every attack goes through these in turn, so each is signalled before it comes.
enum class Phase : std::uint8_t { Idle, Signal, Attack, Rest };

struct Mind {
    Phase phase = Phase::Idle;
    int ticks = 0;
    /// -1 or 1.
    int heading = -1;
    glm::vec2 home{};
    /// Where it means to hit.
    glm::vec2 mark{};

    static void visit(auto& self, auto& fields) {
        fields(kiln::upTo(self.phase, Phase::Rest), self.ticks, kiln::bounded(self.heading, -1, 1), self.home,
               self.mark);
    }
};

/// The player's robot or an enemy: they are made of the same parts and obey the same commands.
struct Robot {
    Robot() = default;
    Robot(const Design& plan, glm::vec2 feet, const Tuning& tuning)
        : design(plan), gait(gaitOf(plan, tuning)), runner{.position = feet}, mind{.home = feet} {}

    Design design;
    Gait gait;
    Runner runner;
    std::array<Arm, 2> arms;
    /// A unit vector.
    glm::vec2 aim{1, 0};
    int ticksSinceHit = 1000;

    // An enemy's.
    Mind mind;
    float health = 0;
    float fullHealth = 0;
    int burnTicks = 0;
    /// One dash, ram or trap hurts it only once.
    int numbTicks = 0;

    bool isPlayer() const { return !design.behaviour; }
    bool has(Combo combo) const { return isPlayer() && makes(design.build, combo); }
    /// Whether touching it hurts.
    bool dangerous() const { return design.guardian ? mind.phase == Phase::Attack : runner.stunTicks == 0; }
    /// Whether a dash would wreck it.
    bool frail() const {
        const float share = design.guardian                        ? 0.0F
                            : design.elite                         ? 0.25F
                            : design.behaviour == Behaviour::Swarm ? 1.0F
                                                                   : 0.6F;
        return health > 0 && health <= share * fullHealth;
    }
    glm::vec2 center() const { return runner.position + glm::vec2(0, gait.size.y / 2); }
    glm::vec2 shoulder() const { return runner.position + glm::vec2(0, design.physique.shoulder()); }
    glm::vec2 muzzle() const { return shoulder() + aim * (0.7F * design.physique.arms); }
    kiln::Rect body() const { return kiln::Rect::around(center(), gait.size); }
    /// Smaller than the player looks and larger than an enemy does, so that close calls go the player's way.
    kiln::Rect hurtBox() const { return body().grown(isPlayer() ? -0.12F : 0.15F); }
    Weapon weapon(int arm) const { return weaponOf(design.build.arms[arm], design.build.battery); }

    bool works(Base base) const {
        return (arms[0].active && design.build.arms[0].base == base) ||
               (arms[1].active && design.build.arms[1].base == base);
    }
    /// Whether a raised shield is between it and this point.
    bool shieldedFrom(glm::vec2 point) const {
        return works(Base::Shield) && glm::dot(aim, kiln::directionOr(point - center(), aim)) > 0.35F;
    }

    static void visit(auto& self, auto& fields) {
        fields(self.design, self.gait, self.runner, self.arms, self.aim, self.ticksSinceHit, self.mind,
               self.health, self.fullHealth, self.burnTicks, self.numbTicks);
    }
};

} // namespace robodash
