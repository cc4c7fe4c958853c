#include "robodash/view/actors/duel_view.h"

#include "engine/core/fixed_step.h"

namespace robodash {

void DuelView::clear() {
    wreckTicksLeft_ = 0;
    shut_ = 0;
}

void DuelView::observe(const State& state, const Section& section, Effects& effects) {
    shut_ = kiln::saturate(shut_ + (state.duel.gatesShut() ? 0.07F : -0.12F));
    if (const Robot* guardian = state.guardian(); guardian != nullptr && section.lair) {
        wreckTicksLeft_ = wreckTicks;
        pose_ = {.zone = indexOf(section.zone()),
                 .feet = guardian->runner.position,
                 .floor = section.lair->floor.left.y,
                 .velocity = guardian->runner.velocity,
                 .facing = guardian->mind.heading,
                 .aim = guardian->aim,
                 .act = static_cast<GuardianPose::Act>(guardian->mind.phase),
                 .actSeconds = kiln::toSeconds(guardian->mind.ticks),
                 .phase = state.duel.phase,
                 .flash = 0.6F * (1 - kiln::progress(static_cast<float>(guardian->ticksSinceHit), 1, 5))};
    } else if (wreckTicksLeft_ > 0) {
        wreckTicksLeft_ -= 1;
        pose_.act = GuardianPose::Act::Rest;
        pose_.actSeconds = kiln::toSeconds(wreckTicks - wreckTicksLeft_);
        pose_.velocity = {};
        pose_.feet.y = std::max(pose_.floor, pose_.feet.y - 0.08F);
        pose_.flash = wreckTicksLeft_ % 20 < 10 ? 0.5F : 0;
        const glm::vec2 size = guardianOf(section.zone()).size;
        if (wreckTicksLeft_ == 0) {
            effects.spawn("wreck", {.at = pose_.feet + glm::vec2(0, size.y / 2), .along = size});
        } else if (wreckTicksLeft_ % 10 == 0) {
            const glm::vec2 spot{random_.between(-0.5F, 0.5F), random_.between(0.1F, 1)};
            effects.spawn("kill", {.at = pose_.feet + spot * size, .scale = 1.5F});
        }
    }
}

void DuelView::draw(kiln::SpriteBatch& batch, const Moment& moment, const Lair& lair) const {
    drawGates(batch, lair);
    if (wreckTicksLeft_ == 0) {
        return;
    }
    GuardianPose pose = pose_;
    pose.seconds = moment.seconds;
    const Robot* guardian = moment.now.guardian();
    if (guardian != nullptr) {
        pose.feet = moment.between(&State::enemies, moment.now.duel.guardian, *guardian,
                                   [](const Robot& at) { return at.runner.position; });
    }
    drawGuardian(batch, *art_.guardians, pose);
    drawMarks(batch, moment.now, moment.seconds);
    if (guardian != nullptr && moment.now.duel.attack == Attack::Ray) {
        drawRay(batch, *guardian, moment.seconds);
    }
}

void DuelView::drawGates(kiln::SpriteBatch& batch, const Lair& lair) const {
    constexpr int metres = 26;
    const float lift = 9 * (1 - shut_ * shut_);
    for (const glm::vec2 foot :
         {lair.floor.at(0) - glm::vec2(0.4F, 0), lair.floor.at(1) + glm::vec2(0.4F, 0)}) {
        for (int metre = 0; metre < metres; ++metre) {
            batch.add({art_.guardians->frame("gate"), foot + glm::vec2(0, lift + static_cast<float>(metre))});
        }
    }
}

void DuelView::drawMarks(kiln::SpriteBatch& batch, const State& state, float seconds) const {
    const auto mark = [&](float x, float size) {
        batch.add({art_.guardians->frame("mark"),
                   {x, pose_.floor},
                   glm::vec2(size * (1 + 0.1F * std::sin(seconds * 18)))});
    };
    state.shots.forEach([&](kiln::Handle, const Shot& shot) {
        if (shot.look == Shot::Look::Falling || shot.look == Shot::Look::Bomb) {
            const float drop = std::max(shot.position.y - pose_.floor, 0.0F);
            const float landingSpeed = std::sqrt(shot.velocity.y * shot.velocity.y + 2 * shot.gravity * drop);
            mark(shot.position.x + shot.velocity.x * (shot.velocity.y + landingSpeed) / shot.gravity,
                 shot.look == Shot::Look::Bomb ? 1.1F : 0.7F);
        }
    });

    const Duel& duel = state.duel;
    const bool signals = pose_.act == GuardianPose::Act::Signal;
    if (duel.attack == Attack::Leap && (signals || pose_.act == GuardianPose::Act::Attack)) {
        mark(duel.strike.to.x, 1.7F);
    } else if (duel.attack == Attack::Charge && signals) {
        const float height = guardianOf(static_cast<Zone>(pose_.zone)).size.y / 2;
        for (int tick = 14; tick < duel.strike.ticks; tick += 7) {
            const float pulse = 0.6F + 0.4F * std::sin(seconds * 16 - static_cast<float>(tick) / 6);
            batch.add({art_.robots->frame("icon.dash"), duel.strike.at(tick) + glm::vec2(0, height),
                       glm::vec2(1.5F), angleOf(duel.strike.at(tick + 1) - duel.strike.at(tick)),
                       kiln::faded(ink::danger, pulse)});
        }
    }
}

void DuelView::drawRay(kiln::SpriteBatch& batch, const Robot& guardian, float seconds) const {
    const kiln::Frame& beam = art_.robots->frame("fx.beam");
    const glm::vec2 from = guardian.center();
    if (guardian.mind.phase == Phase::Signal) {
        const float length = guardian.aim.y < 0 ? (pose_.floor - from.y) / guardian.aim.y : Duel::rayLength;
        batch.add(stretched(beam, from, from + guardian.aim * std::min(length, Duel::rayLength),
                            0.15F + 0.2F * pose_.actSeconds, ink::danger));
    } else if (guardian.mind.phase == Phase::Attack) {
        const glm::vec2 to = from + guardian.aim * guardian.arms[0].beamLength;
        const float pulse = 1 + 0.15F * std::sin(seconds * 70);
        batch.add(stretched(beam, from, to, 1.7F * pulse, ink::danger, 0.2F));
        batch.add(stretched(beam, from, to, 0.55F, ink::white));
        for (const glm::vec2 end : {from, to}) {
            batch.add({.frame = art_.robots->frame("fx.star"),
                       .position = end,
                       .scale = glm::vec2(2.4F * pulse),
                       .rotation = seconds * 9,
                       .color = ink::cream,
                       .glow = 0.5F});
        }
    }
}

void drawGuardianShot(kiln::SpriteBatch& batch, const Art& art, const Shot& shot, glm::vec2 position,
                      float seconds) {
    if (shot.look == Shot::Look::Wave) {
        batch.add({art.guardians->frame("shot.wave"),
                   position - glm::vec2(0, Shot::waveHeight),
                   {std::copysign(1.0F, shot.velocity.x), 1 + 0.12F * std::sin(seconds * 40)}});
    } else {
        batch.add({art.guardians->frame(shot.look == Shot::Look::Bomb ? "shot.bomb" : "shot.scrap"), position,
                   glm::vec2(1.15F), seconds * 8});
    }
}

} // namespace robodash
