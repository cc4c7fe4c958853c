#include "robodash/sim/traversal.h"

#include "engine/core/fixed_step.h"
#include "robodash/sim/slider.h"

namespace robodash {
namespace {

using PieceKind = SetPiece::Kind;

constexpr float cartSpeed = 13;
constexpr float cartJumpHeight = 3;
constexpr float galeSpeed = 7;
constexpr float galeAcceleration = 42;
// How high an awning throws a robot, and how high the flood does.
constexpr float awningHeight = 4.6F;
constexpr float floatHeight = 3.2F;
// Feet this far under a deck are lifted on to it, and feet that stood on it follow it this far down.
constexpr float deckForgiveness = 0.3F;
// The count stops here, long after every set piece has played out.
constexpr int longestCue = 60 * kiln::ticksPerSecond;

// The cart is the same on any legs, and has no brake.
Stride rideCart(Runner& runner, Gait gait, Command command, const Stage& stage, const Tuning& tuning) {
    gait.gravity = tuning.gravity;
    gait.runSpeed = cartSpeed;
    gait.jumpHeight = cartJumpHeight;
    gait.airJumps = gait.hoverTicks = 0;
    command.move = {127, 0};
    runner.velocity.x = runner.dashing() ? runner.velocity.x : cartSpeed;
    return run(runner, gait, command, stage.world, tuning);
}

// The jump button rises, and letting go sinks.
Stride rideGale(Runner& runner, Gait gait, Command command, const Stage& stage, const Tuning& tuning) {
    const float ceiling = stage.section.setPiece->span.left.y + SetPiece::galeHeight;
    const float wanted = command.jump ? std::min(galeSpeed, 4 * (ceiling - runner.position.y)) : -galeSpeed;
    const float change = galeAcceleration * kiln::tickSeconds;
    runner.velocity.y += runner.dashing() ? 0 : std::clamp(wanted - runner.velocity.y, -change, change);
    runner.dashesUsed = runner.dashCooldownTicks == 0 ? 0 : runner.dashesUsed;
    gait.gravity = 0;
    const bool jumpHeld = std::exchange(command.jump, false);
    runner.bufferTicks = 0;
    Stride stride = run(runner, gait, command, stage.world, tuning);
    runner.jumpHeld = jumpHeld;
    stride.airborne = true;
    return stride;
}

void throwUp(Runner& runner, const Gait& gait, float height) {
    runner.knock({runner.velocity.x, std::sqrt(2 * gait.gravity * height)}, 0);
    runner.airJumpsUsed = runner.hoverTicksUsed = runner.dashesUsed = 0;
}

void landOnDecks(Runner& runner, const Runner& before, const Gait& gait, const Stage& stage, Beat beat,
                 Stride& stride) {
    const SetPiece& piece = *stage.section.setPiece;
    for (const SetPiece::Deck& deck : piece.decks) {
        const SetPiece::DeckPose pose = piece.poseOf(deck, beat);
        const float above = runner.position.y - pose.top.y;
        const float reach = runner.grounded() ? 0 : before.grounded() ? deckForgiveness : 0;
        if (!pose.solid || above > reach || before.position.y < pose.top.y - deckForgiveness ||
            std::abs(runner.position.x - pose.top.x) > (deck.width + gait.size.x) / 2) {
            continue;
        }
        runner.position.y = pose.top.y;
        if (piece.kind == PieceKind::Awnings) {
            stride.bounced = true;
            return throwUp(runner, gait, awningHeight);
        }
        Slider(stage.world, runner.position, gait.size, layer::ground)
            .across(pose.top.x - piece.poseOf(deck, beat.earlier()).top.x);
        stride.landingSpeed = before.grounded() ? 0 : -runner.velocity.y;
        runner.velocity.y = 0;
        runner.floor = Runner::deck;
        return;
    }
}

} // namespace

bool isIn(SetPiece::Kind kind, const Section& section, const Runner& runner) {
    return section.setPiece && section.setPiece->kind == kind && section.setPiece->covers(runner.position.x);
}

Stride traverse(Runner& runner, const Gait& gait, const Command& command, const Stage& stage,
                const Tuning& tuning, int clock) {
    const Section& section = stage.section;
    if (!section.setPiece || (runner.cueTicks == 0 && runner.position.x < section.setPiece->cue())) {
        return run(runner, gait, command, stage.world, tuning);
    }
    const SetPiece& piece = *section.setPiece;
    runner.cueTicks = std::min(runner.cueTicks + 1, longestCue);
    if (isIn(PieceKind::Cart, section, runner)) {
        return rideCart(runner, gait, command, stage, tuning);
    }
    if (isIn(PieceKind::Gale, section, runner) && !runner.grounded()) {
        return rideGale(runner, gait, command, stage, tuning);
    }
    const Runner before = runner;
    const Beat beat{clock, runner.cueTicks};
    Stride stride = run(runner, gait, command, stage.world, tuning);
    if (piece.isShaft()) {
        runner.position.x = std::max(runner.position.x, piece.span.left.x + gait.size.x / 2 + 0.05F);
    }
    if (runner.velocity.y <= 0 && std::abs(runner.position.x - piece.span.at(0.5F).x) < piece.span.width) {
        landOnDecks(runner, before, gait, stage, beat, stride);
    }
    if (isIn(PieceKind::Flood, section, runner) && runner.position.y + 0.8F < piece.floodLevel(beat)) {
        throwUp(runner, gait, floatHeight);
    }
    return stride;
}

} // namespace robodash
