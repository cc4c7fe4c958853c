#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

Weapon weaponInUse(const Robot& robot, int arm) {
    const Posture posture{.planted = robot.runner.wall != 0 || robot.runner.velocity == glm::vec2(0),
                          .magnetHeld = robot.works(Base::Magnet)};
    return robot.isPlayer() || robot.design.elite ? weaponWithCombos(robot.design.build, arm, posture)
                                                  : robot.weapon(arm);
}

/// One arm for one tick.
class ArmWorker {
public:
    ArmWorker(const Tick& tick, Robot& robot, int index)
        : tick_(tick), robot_(robot), arm_(robot.arms[index]), part_(robot.design.build.arms[index]),
          weapon_(weaponInUse(robot, index)), blow_{sideOf(robot), weapon_.damage, weapon_.push,
                                                    weapon_.modifiers, causeOf(robot)} {}

    void work(bool held) {
        const bool wasActive = arm_.active;
        arm_.reloadTicks = std::max(0, arm_.reloadTicks - 1);
        arm_.ticksSinceUse += 1;
        arm_.active = held && !arm_.overheated;
        switch (part_.base) {
        case Base::Beam:
            return beam();
        case Base::Saw:
            return saw();
        case Base::Piston:
            return piston(wasActive);
        case Base::Shield:
            return shield(wasActive);
        case Base::Magnet:
            return magnet(wasActive);
        default:
            if (arm_.active && use()) {
                fire(weapon_.shots);
            }
        }
    }

private:
    /// False while it reloads.
    bool use() {
        if (arm_.reloadTicks > 0) {
            return false;
        }
        const float slowness = robot_.isPlayer() || weapon_.speed == 0 ? 1 : tick_.tuning.enemyReload;
        arm_.reloadTicks = static_cast<int>(static_cast<float>(weapon_.reloadTicks) * slowness);
        arm_.uses += 1;
        arm_.ticksSinceUse = 0;
        tick_.emit({.kind = Event::Kind::Fired,
                    .position = robot_.muzzle(),
                    .direction = robot_.aim,
                    .base = part_.base,
                    .byPlayer = robot_.isPlayer(),
                    .charge = arm_.level});
        return true;
    }

    void heat(float seconds) {
        arm_.level =
            kiln::saturate(arm_.level + (arm_.active ? 1 / seconds : -1 / coolingSeconds) * tickSeconds);
        if (arm_.level == 1 && !arm_.overheated) {
            tick_.emit({.kind = Event::Kind::Overheated,
                        .position = robot_.muzzle(),
                        .byPlayer = robot_.isPlayer()});
        }
        arm_.overheated = arm_.level == 1 || (arm_.overheated && arm_.level > 0);
    }

    void charge(float seconds) {
        arm_.level = kiln::saturate(arm_.level + weapon_.haste * tickSeconds / seconds);
    }

    // Shots start at the shoulder, since a muzzle can be on the far side of a thin wall.
    void fire(int count) {
        // An enemy's shots take the same path in slow motion.
        const float haste = weapon_.gravity > 0 ? 1.5F : 1 + 0.4F * difficultyOf(tick_.stage.section.number);
        const float pace = robot_.isPlayer() ? 1 : tick_.tuning.enemyShots * haste;
        const glm::vec2 aside(-robot_.aim.y, robot_.aim.x);
        const float fan = weapon_.gravity > 0 ? 0.12F : 0.4F;
        for (int index = 0; index < count; ++index) {
            const float spread =
                count == 1 ? 0 : static_cast<float>(index) / static_cast<float>(count - 1) - 0.5F;
            const float speed =
                weapon_.speed * pace *
                (count == 1 || weapon_.gravity > 0 ? 1 : tick_.state.random.between(0.85F, 1.1F));
            const float range = weapon_.reach * (weapon_.gravity > 0 ? 2.5F : 1);
            tick_.state.shots.add({.base = part_.base,
                                   .blow = blow_,
                                   .position = robot_.shoulder(),
                                   .velocity = glm::normalize(robot_.aim + aside * spread * fan) * speed,
                                   .gravity = weapon_.gravity * pace * pace,
                                   .ticksLeft = toTicks(range / speed),
                                   .bouncesLeft = part_.modifiers.has(Modifier::Bounce) ? 2 : 0});
        }
    }

    void swing(const Blow& blow, float reach) const {
        // An enemy's reach is short, so that what looks like a miss is one.
        const float radius = reach * (robot_.isPlayer() ? 0.5F : 0.3F);
        strikeArea(tick_, robot_.shoulder() + robot_.aim * radius, radius, blow, robot_.shoulder());
    }

    /// Removes the other side's shots within `radius` of a point, and returns how many.
    int catchShots(glm::vec2 point, float radius) const {
        int caught = 0;
        tick_.state.shots.forEach([&](kiln::Handle handle, const Shot& shot) {
            if (robot_.isPlayer() && shot.blow.side == Side::Enemies &&
                glm::distance(shot.position, point) < radius) {
                tick_.emit({Event::Kind::Blocked, shot.position, robot_.aim});
                tick_.state.shots.remove(handle);
                caught += 1;
            }
        });
        return caught;
    }

    void beam() {
        heat(beamSeconds);
        if (!arm_.active) {
            return;
        }
        const bool hurts = use();
        glm::vec2 from = robot_.shoulder();
        float left = weapon_.reach;
        std::optional<Victim> victim = trace(tick_, from, robot_.aim * left, blow_.side);
        for (EnemySet pierced; victim;) {
            if (hurts) {
                scorch(*victim);
            }
            from += robot_.aim * (left * victim->impact.fraction);
            left *= 1 - victim->impact.fraction;
            if (victim->robot == nullptr || !robot_.isPlayer() || !part_.modifiers.has(Modifier::Pierce)) {
                break;
            }
            pierced[victim->handle.index] = true;
            victim = trace(tick_, from, robot_.aim * left, blow_.side, pierced);
        }
        arm_.beamLength = weapon_.reach - (victim ? left : 0);
    }

    void scorch(const Victim& victim) const {
        if (victim.robot != nullptr) {
            strike(tick_, *victim.robot, blow_, robot_.shoulder());
        } else if (victim.prop != nullptr) {
            strike(tick_, *victim.prop, blow_, robot_.shoulder());
        }
    }

    void saw() {
        if (arm_.active) {
            catchShots(robot_.muzzle(), 0.9F);
            if (use()) {
                swing(blow_, weapon_.reach);
            }
        }
    }

    // It punches when the button is let go, harder and farther the longer it was held.
    void piston(bool wasActive) {
        if (arm_.active) {
            charge(pistonSeconds);
        } else if (wasActive || arm_.level > 0) {
            const bool allowed = robot_.isPlayer() || robot_.mind.phase == Phase::Attack;
            if (allowed && !use()) {
                return;
            }
            Blow blow = blow_;
            blow.damage *= punchOf(arm_.level);
            blow.push *= 1 + arm_.level;
            if (arm_.level == 1) {
                blow.modifiers.add(Modifier::Pierce);
            }
            if (allowed) {
                swing(blow, weapon_.reach * (1 + 0.3F * arm_.level));
            }
            arm_.level = 0;
        }
    }

    // Raising it is a blow in itself. Robot::shieldedFrom says what it stops.
    void shield(bool wasActive) {
        if (robot_.isPlayer()) {
            heat(shieldSeconds);
            if (arm_.active && !wasActive && use()) {
                swing(blow_, weapon_.reach);
            }
        }
    }

    // Held, it draws things in and loads itself; let go, it throws the load as shards.
    void magnet(bool wasActive) {
        if (arm_.active) {
            charge(magnetSeconds);
            const int caught = catchShots(robot_.muzzle() + robot_.aim, 1.8F);
            arm_.level = kiln::saturate(arm_.level + 0.3F * static_cast<float>(caught));
            pull();
        } else if ((wasActive || arm_.level > 0) && robot_.isPlayer() && use()) {
            fire(shardsOf(arm_.level));
            arm_.level = 0;
        }
    }

    void pull() const {
        const glm::vec2 grip = robot_.muzzle() + robot_.aim * 0.9F;
        const auto inField = [this](glm::vec2 point) {
            const glm::vec2 offset = point - robot_.shoulder();
            return glm::length(offset) < weapon_.reach &&
                   glm::dot(offset, robot_.aim) > 0.75F * glm::length(offset) &&
                   tick_.stage.inSight(robot_.shoulder(), point);
        };
        forEachFoe(tick_, blow_.side, [&](kiln::Handle, Robot& foe) {
            if (!inField(foe.center()) || foe.design.behaviour == Behaviour::Guard) {
                return;
            }
            const glm::vec2 tug = kiln::limitLength((grip - foe.center()) * 6.0F, 9.0F);
            if (foe.isPlayer()) {
                foe.runner.velocity.x += tug.x * 0.15F;
            } else if (arm_.level < 1 || robot_.has(Combo::Shredder)) {
                foe.runner.knock(tug, toTicks(0.4F));
            }
        });
        if (!robot_.isPlayer()) {
            return;
        }
        tick_.state.scrap.forEach(
            [&](kiln::Handle, Scrap& scrap) { scrap.homing |= inField(scrap.pose.position); });
        tick_.state.props.forEach([&](kiln::Handle, const Prop& prop) {
            const glm::vec2 position = prop.motion.pose.position;
            if (prop.kind == PropKind::Barrel && inField(position)) {
                const glm::vec2 wanted =
                    kiln::limitLength((grip + robot_.aim * 3.0F - position) * 6.0F, 8.0F);
                shove(tick_, prop, (wanted - prop.motion.velocity) * 0.3F, position);
            }
        });
    }

    const Tick& tick_;
    Robot& robot_;
    Arm& arm_;
    const Part& part_;
    Weapon weapon_;
    Blow blow_;
};

} // namespace

void workArm(const Tick& tick, Robot& robot, int arm, bool held) {
    ArmWorker(tick, robot, arm).work(held);
}

} // namespace robodash
