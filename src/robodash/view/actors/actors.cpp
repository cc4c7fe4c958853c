#include "robodash/view/actors/actors.h"

#include "robodash/view/actors/duel_view.h"
#include "robodash/view/actors/rig.h"

namespace robodash {
namespace {

using kiln::faded;

class Troupe {
public:
    Troupe(kiln::SpriteBatch& batch, const kiln::SpriteSheet& sheet, const Moment& moment)
        : batch_(batch), sheet_(sheet), moment_(moment), seconds_(moment.seconds) {}

    void loot(const Loot& loot) const {
        const glm::vec4 color = loot.part ? colorOf(loot.part->rarity) : ink::cream;
        const float size = 1.25F * moment_.arrival;
        const glm::vec2 center =
            loot.position + glm::vec2(0, 1.35F + 0.1F * std::sin(seconds_ * 3 + loot.position.x));
        batch_.add(stretched(sheet_.frame("fx.beam"), loot.position, center, 1.3F * size, faded(color, 0.45F),
                             0.5F));
        glow(center, 3 * size, faded(color, 0.7F));

        batch_.add({.frame = sheet_.frame("fx.ring"),
                    .position = center,
                    .scale = glm::vec2(1.3F * size),
                    .color = color});
        const auto layer = [&](kiln::Frame frame, glm::vec2 offset, glm::vec4 tint) {
            frame.pivot = glm::vec2(0.5F);
            batch_.add({frame, center + offset * size, glm::vec2(size), 0, tint});
        };
        loot.part ? layOutPart(sheet_, loot.part->base, layer)
                  : layer(sheet_.frame("repair"), {}, ink::white);
    }

    void scrap(kiln::Handle handle, const Scrap& scrap, glm::vec2 position) const {
        const float sway = scrap.body ? 0 : std::sin(seconds_ * 3 + position.x);
        glow(position, 1.2F, faded(ink::gold, 0.35F));
        batch_.add({sheet_.frame(Name("scrap.", handle.index % 4)), position + glm::vec2(0, 0.08F * sway),
                    glm::vec2(scrap.body ? 1 : 1.25F), scrap.pose.angle + 0.3F * sway});
    }

    void enemy(const Robot& enemy, glm::vec2 feet) const {
        if (enemy.mind.phase == Phase::Signal) {
            signal(enemy, feet);
        }
        if (enemy.design.elite) {
            glow(feet + glm::vec2(0, enemy.gait.size.y / 2), 2.4F * enemy.gait.size.y,
                 faded(ink::gold, 0.5F));
        }
        drawRobot(batch_, sheet_, enemy, {feet, seconds_});
        arms(enemy, feet);
        if (enemy.health < enemy.fullHealth) {
            const glm::vec2 left = feet + glm::vec2(-0.6F, enemy.gait.size.y + 0.45F);
            bar(left - glm::vec2(0.05F, 0), {1.3F, 0.22F}, ink::dark);
            bar(left, {1.2F * kiln::saturate(enemy.health / enemy.fullHealth), 0.12F},
                enemy.frail() ? ink::hero : ink::danger);
        }
    }

    void player(const Player& player) const {
        const glm::vec2 feet = moment_.playerFeet();
        glow(feet + glm::vec2(0, 0.8F), 3.4F, faded(colorOf(moment_.look.paint), 0.22F));
        drawHero(batch_, poseHero(sheet_, player.robot, moment_.look, {feet, seconds_, moment_.squash}),
                 player, moment_.flashes);
        arms(player.robot, feet);
    }

    void shot(const Shot& shot, glm::vec2 position) const {
        const bool hostile = shot.blow.side != Side::Player;
        const glm::vec4 color = hostile                                   ? ink::danger
                                : shot.blow.modifiers.has(Modifier::Burn) ? ink::fire
                                                                          : ink::hero;
        glow(position, hostile ? 2 : 1.4F, faded(color, 0.7F));
        if (shot.look != Shot::Look::Plain) {
            return;
        }
        if (shot.base == Base::Lobber) {
            batch_.add({sheet_.frame("grenade"), position, glm::vec2(1.3F), seconds_ * 12,
                        hostile ? kiln::rgb(0xFF9AA8) : ink::white});
        } else if (hostile) {
            batch_.add({.frame = sheet_.frame("shot.orb"),
                        .position = position,
                        .scale = glm::vec2(1.65F),
                        .color = ink::dark});
            batch_.add({.frame = sheet_.frame("shot.orb"),
                        .position = position,
                        .scale = glm::vec2(1.2F),
                        .color = kiln::rgb(0xFFF0D8),
                        .bottomColor = color});
        } else {
            const glm::vec2 scale(shot.base == Base::Bolt ? 1.4F : 0.9F);
            batch_.add({sheet_.frame("shot.bolt"), position, scale * glm::vec2(1.2F, 1.7F),
                        angleOf(shot.velocity), ink::dark});
            batch_.add({sheet_.frame("shot.bolt"), position, scale, angleOf(shot.velocity),
                        glm::mix(color, ink::white, 0.6F), color});
        }
    }

private:
    void glow(glm::vec2 position, float size, glm::vec4 color) const {
        batch_.add({.frame = sheet_.frame("fx.glow"),
                    .position = position,
                    .scale = glm::vec2(size),
                    .color = color,
                    .glow = 0.7F});
    }

    void bar(glm::vec2 left, glm::vec2 size, glm::vec4 color) const {
        batch_.add(stretched(sheet_.frame("fx.solid"), left, left + glm::vec2(size.x, 0), size.y, color));
    }

    void signal(const Robot& enemy, glm::vec2 feet) const {
        const float pop = kiln::progress(static_cast<float>(enemy.mind.ticks), 0, 6);
        glow(feet + glm::vec2(0, enemy.gait.size.y / 2), 2.2F * enemy.gait.size.y,
             faded(ink::danger, 0.55F * pop));
        batch_.add({sheet_.frame("alert"), feet + glm::vec2(0, enemy.gait.size.y + 1.05F),
                    glm::vec2(pop * 1.3F), 0.15F * std::sin(seconds_ * 25), kiln::rgb(0xFF4860)});
        if (enemy.design.behaviour == Behaviour::Snipe) {
            const glm::vec2 end = enemy.shoulder() + enemy.aim * enemy.weapon(0).reach;
            batch_.add(
                stretched(sheet_.frame("fx.beam"), enemy.muzzle(), end, 0.12F, faded(ink::danger, 0.8F)));
        }
    }

    /// What a working arm puts out: a beam, a shield or a field.
    void arms(const Robot& robot, glm::vec2 feet) const {
        const glm::vec2 shoulder = robot.shoulder() + feet - robot.runner.position;
        const glm::vec2 muzzle = robot.muzzle() + feet - robot.runner.position;
        const glm::vec4 color = robot.isPlayer() ? ink::hero : ink::danger;
        const auto arc = [&](glm::vec2 position, float size, float opacity) {
            batch_.add({sheet_.frame("fx.arc"), position, glm::vec2(size), angleOf(robot.aim),
                        faded(color, opacity)});
        };
        for (int index = 0; index < robot.design.armCount; ++index) {
            const Arm& arm = robot.arms[index];
            const Base base = robot.design.build.arms[index].base;
            if (arm.active && base == Base::Beam) {
                const glm::vec2 end =
                    shoulder + robot.aim * std::max(arm.beamLength, glm::distance(shoulder, muzzle));
                const float pulse = 1 + 0.2F * std::sin(seconds_ * 70);
                batch_.add(stretched(sheet_.frame("fx.beam"), muzzle, end, 0.75F * pulse, color, 0.2F));
                batch_.add(stretched(sheet_.frame("fx.beam"), muzzle, end, 0.25F, ink::white));
                glow(muzzle, 1.5F, color);
                glow(end, 2.2F * pulse, color);
            } else if (arm.active && base == Base::Shield) {
                arc(muzzle + robot.aim * 0.25F, robot.gait.size.y * 0.95F, 0.9F);
            } else if (arm.active && base == Base::Magnet) {
                for (const float wave : {0.0F, 0.25F, 0.5F, 0.75F}) {
                    const float out = 1 - glm::fract(seconds_ * 1.8F + wave);
                    arc(muzzle + robot.aim * (5 * out), 0.4F + 1.8F * out, 0.7F * (1 - out));
                }
            }
            if (base == Base::Piston || base == Base::Magnet) {
                glow(muzzle, 2.2F * arm.level, arm.level == 1 ? ink::gold : color);
            }
        }
    }

    kiln::SpriteBatch& batch_;
    const kiln::SpriteSheet& sheet_;
    const Moment& moment_;
    float seconds_;
};

} // namespace

glm::vec2 Moment::playerFeet() const {
    const glm::vec2 from = before.player.robot.runner.position;
    const glm::vec2 to = now.player.robot.runner.position;
    // A robot that is put back after a fall does not fly there.
    return (glm::distance(from, to) > 2 ? to : glm::mix(from, to, blend)) + glm::vec2(0, seat);
}

void drawProps(kiln::SpriteBatch& batch, const Art& art, const Moment& moment) {
    constexpr auto names = std::to_array<std::string_view>(
        {"crate", "barrel", "boulder", "block", "chest", "plank", "seesaw", "lift"});
    const auto draw = [&](kiln::Handle handle, const Prop& prop) {
        const glm::vec2 center = moment.between(&State::props, handle, prop,
                                                [](const Prop& at) { return at.motion.pose.position; });
        kiln::Sprite sprite{.frame = art.scenery(names[static_cast<int>(prop.kind)]),
                            .position = center + glm::vec2(0, prop.kind == PropKind::Lift ? 0.15F : 0),
                            .rotation = prop.motion.pose.angle};
        batch.add(sprite);
        if (prop.ticksSinceHit < 5) {
            sprite.color = kiln::faded(ink::white, 0.3F);
            sprite.glow = 1;
            batch.add(sprite);
        }
    };
    // Those that all zones share come first, since each change of sheet is a draw.
    for (const bool own : {false, true}) {
        moment.now.props.forEach([&](kiln::Handle handle, const Prop& prop) {
            if (art.zone.scenery->has(names[static_cast<int>(prop.kind)]) == own) {
                draw(handle, prop);
            }
        });
    }
}

void drawActors(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, const kiln::Rect& view) {
    const Troupe troupe(batch, *art.robots, moment);
    const State& state = moment.now;
    const kiln::Rect near = view.grown(4);
    state.loot.forEach([&](kiln::Handle, const Loot& loot) {
        if (near.contains(loot.position)) {
            troupe.loot(loot);
        }
    });
    state.scrap.forEach([&](kiln::Handle handle, const Scrap& scrap) {
        if (near.contains(scrap.pose.position)) {
            troupe.scrap(handle, scrap, moment.between(&State::scrap, handle, scrap, [](const Scrap& at) {
                return at.pose.position;
            }));
        }
    });
    state.enemies.forEach([&](kiln::Handle handle, const Robot& enemy) {
        if (near.contains(enemy.center()) && !enemy.design.guardian) {
            troupe.enemy(enemy, moment.between(&State::enemies, handle, enemy,
                                               [](const Robot& at) { return at.runner.position; }));
        }
    });
}

void drawPlayerAndShots(kiln::SpriteBatch& batch, const Art& art, const Moment& moment) {
    const Troupe troupe(batch, *art.robots, moment);
    const State& state = moment.now;
    if (state.player.alive()) {
        troupe.player(state.player);
    }
    const auto placeOf = [&moment](kiln::Handle handle, const Shot& shot) {
        return moment.between(&State::shots, handle, shot, [](const Shot& at) { return at.position; });
    };
    state.shots.forEach(
        [&](kiln::Handle handle, const Shot& shot) { troupe.shot(shot, placeOf(handle, shot)); });
    // Apart, since they are on another sheet and each change of sheet is a draw.
    state.shots.forEach([&](kiln::Handle handle, const Shot& shot) {
        if (shot.look != Shot::Look::Plain) {
            drawGuardianShot(batch, art, shot, placeOf(handle, shot), moment.seconds);
        }
    });
}

void drawMemory(kiln::SpriteBatch& batch, const Art& art, const Moment& moment, glm::vec2 shrine) {
    const glm::vec2 niche = shrine + glm::vec2(0, nicheHeight + 0.08F * std::sin(moment.seconds * 3));
    batch.add({.frame = art.robots->frame("fx.glow"),
               .position = niche,
               .scale = glm::vec2(4.5F + 0.5F * std::sin(moment.seconds * 5)),
               .color = faded(ink::gold, 0.7F),
               .glow = 0.7F});
    batch.add({art.guardians->frame("memory"), niche, glm::vec2(1.3F)});
}

} // namespace robodash
