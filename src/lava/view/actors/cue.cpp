#include "lava/view/actors/cue.h"

#include "engine/core/fixed_step.h"
#include "lava/view/actors/gestures.h"

namespace lava {
namespace {

/// Until the feet come down by this much; negative if they are lower than that for good.
float secondsToDrop(const Golem& golem, float drop, float gravity) {
    const float square = golem.velocity.y * golem.velocity.y + 2 * gravity * drop;
    return square < 0 ? -1 : (golem.velocity.y + std::sqrt(square)) / gravity;
}

bool mayReach(const Snapshot& snapshot, const Golem& golem, int index) {
    const Tuning& tuning = snapshot.stage->tuning;
    const Piece& piece = snapshot.stage->arena.pieces[index];
    const Slab& slab = snapshot.ground[index];
    const float lowest =
        slab.toWorld(piece.center).y - (glm::length(piece.slope) + piece.motion.tilt) * piece.reach;
    const float jump = golem.hasAirJump ? tuning.airJumpHeight : 0;
    const float falling =
        secondsToDrop(golem, golem.position.y + golemClearance * 1.5F + jump - lowest, tuning.gravity);
    if (falling < 0 || !slab.stands()) {
        return false;
    }
    const float aloft = falling + 2 * std::sqrt(2 * jump / tuning.gravity);
    const float helpless = std::min(aloft, kiln::toSeconds(golem.stagger));
    const float dashes = static_cast<float>(golem.holds(Power::Dash) ? golem.charges : 0);
    const float range = golemRadius * golem.size + tuning.runSpeed * (aloft - helpless) +
                        dashes * tuning.dashSpeed * tuning.dashSeconds;
    const auto gapAfter = [&](float seconds) {
        return -piece.inset(flat(slab.toPiece(golem.position + raised(flat(golem.velocity) * seconds, 0))));
    };
    return std::min(gapAfter(helpless), gapAfter(aloft)) < range;
}

/// The side nearest to `wanted` from which nothing hides a golem that stands there.
float findOpenSide(const Snapshot& snapshot, glm::vec3 feet, float wanted) {
    constexpr float distance = 10;
    for (const float turn : {0.0F, 0.5F, -0.5F, 1.0F, -1.0F, 1.6F, -1.6F, 2.3F, -2.3F, kiln::pi}) {
        const auto clearAt = [&](float aside) {
            return !snapshot.castRay(feet + up,
                                     feet + raised(headingOf(wanted + turn + aside) * distance, 2));
        };
        if (std::ranges::all_of(std::array{0.0F, 0.15F, -0.15F, 0.3F, -0.3F}, clearAt)) {
            return wanted + turn;
        }
    }
    return wanted;
}

Cue::Act actOf(const Snapshot& snapshot, int seat) {
    const Golem& golem = snapshot.state.golems[seat];
    if (!golem.alive) {
        return !golem.wisp && golem.ticksFallen < kiln::toTicks(sinkingSeconds) ? Cue::Act::Sink
                                                                                : Cue::Act::None;
    }
    return snapshot.state.hasWon(seat)    ? Cue::Act::Celebrate
           : isPastSaving(snapshot, seat) ? Cue::Act::Flail
           : golem.stagger > 0            ? Cue::Act::Reel
                                          : Cue::Act::None;
}

} // namespace

Cue nextCue(const Cue& last, const Snapshot& snapshot, int seat) {
    const Golem& golem = snapshot.state.golems[seat];
    Cue cue{actOf(snapshot, seat), last.yaw};
    if (cue.isFalling() && !last.isFalling()) {
        // From over the lava, with the arena behind it.
        const float lava = snapshot.ground.lavaLevel();
        const float seconds = secondsToDrop(golem, golem.position.y - lava, snapshot.stage->tuning.gravity);
        const glm::vec2 splash = flat(golem.position + golem.velocity * std::max(0.0F, seconds));
        cue.yaw = findOpenSide(snapshot, raised(splash, lava), yawOf(splash) + 0.6F);
    } else if (cue.act == Cue::Act::Celebrate && last.act != Cue::Act::Celebrate) {
        // From over the arena, with the horizon behind it, unless it is about to bounce on the lava.
        const glm::vec2 spot = flat(golem.position);
        cue.yaw = findOpenSide(snapshot, golem.position,
                               yawOf(snapshot.ground.pieceAt(spot) == noPiece ? spot : -spot));
    }
    return cue;
}

bool isPastSaving(const Snapshot& snapshot, int seat) {
    constexpr float rockJumpPitch = kiln::radians(-40);
    const Golem& golem = snapshot.state.golems[seat];
    const bool aimsAtLava =
        golem.pitch() < rockJumpPitch && !snapshot.stage->variants.has(Variant::ShoveOnly);
    if (!golem.alive || golem.grounded() || golem.ledgeGrace > 0 || golem.dashing > 0 || aimsAtLava) {
        return false;
    }
    for (int piece = 0; piece < std::ssize(snapshot.stage->arena.pieces); ++piece) {
        if (mayReach(snapshot, golem, piece)) {
            return false;
        }
    }
    return true;
}

} // namespace lava
