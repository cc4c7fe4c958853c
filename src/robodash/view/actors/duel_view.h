#pragma once

#include "robodash/view/actors/actors.h"
#include "robodash/view/actors/guardian_rig.h"
#include "robodash/view/effects/effects.h"

namespace robodash {

/// A lair's gates, its guardian, the warnings of each attack, and the guardian's end.
class DuelView {
public:
    explicit DuelView(const Art& art) : art_(art) {}

    void clear();
    /// Once a tick.
    void observe(const State& state, const Section& section, Effects& effects);
    void draw(kiln::SpriteBatch& batch, const Moment& moment, const Lair& lair) const;

private:
    /// From the last blow to the last explosion.
    static constexpr int wreckTicks = Duel::wreckTicks - 30;

    void drawGates(kiln::SpriteBatch& batch, const Lair& lair) const;
    void drawMarks(kiln::SpriteBatch& batch, const State& state, float seconds) const;
    void drawRay(kiln::SpriteBatch& batch, const Robot& guardian, float seconds) const;

    const Art& art_;
    /// As of the last tick on which it lived.
    GuardianPose pose_;
    int wreckTicksLeft_ = 0;
    /// From 0 to 1.
    float shut_ = 0;
    kiln::Random random_;
};

/// One of those that only a guardian fires.
void drawGuardianShot(kiln::SpriteBatch& batch, const Art& art, const Shot& shot, glm::vec2 position,
                      float seconds);

} // namespace robodash
