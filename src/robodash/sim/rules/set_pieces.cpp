// What a set piece does beyond moving the robot, which is traversal.cpp's: its harm, its noises and its end.

#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

// Far enough for its name to be read first.
constexpr float sightingDistance = 14;

Cause causeOf(SetPiece::Kind kind) {
    switch (kind) {
    case SetPiece::Kind::Cart:
        return Cause::Buffer;
    case SetPiece::Kind::Stampede:
        return Cause::Stampede;
    case SetPiece::Kind::Flood:
        return Cause::Flood;
    case SetPiece::Kind::Gale:
        return Cause::Thunderhead;
    default:
        return Cause::Gaze;
    }
}

void reportMoments(const Tick& tick, const SetPiece& piece, Beat beat) {
    const glm::vec2 center = tick.state.player.robot.center();
    if (piece.kind == SetPiece::Kind::Bridge) {
        for (const SetPiece::Deck& plank : piece.decks) {
            if (plank.lead == beat.sinceCue) {
                tick.emit({Event::Kind::Crumbled, plank.home});
            }
        }
    } else if (piece.kind == SetPiece::Kind::Bells && beat.clock % (SetPiece::bellPeriod / 2) == 0) {
        tick.emit({Event::Kind::Tolled, center});
    } else if (piece.kind == SetPiece::Kind::Eye && SetPiece::gazeAt(beat).ticksLeft == 0) {
        tick.emit({Event::Kind::Gazed, center});
    }
}

} // namespace

void playSetPiece(const Tick& tick) {
    State& state = tick.state;
    Robot& robot = state.player.robot;
    const std::optional<SetPiece>& piece = tick.stage.section.setPiece;
    const Beat beat{state.tick, robot.runner.cueTicks};
    if (piece && robot.runner.position.x > piece->span.left.x - sightingDistance &&
        !std::exchange(state.setPieceSighted, true)) {
        tick.emit({Event::Kind::Sighted, robot.center()});
    }
    if (!piece || beat.sinceCue == 0) {
        return;
    }
    if (beat.sinceCue == 1 && (piece->isShaft() || piece->kind == SetPiece::Kind::Cart)) {
        tick.emit({Event::Kind::Cued, robot.center()});
    }
    if (robot.runner.position.x < piece->span.at(1).x) {
        reportMoments(tick, *piece, beat);
    } else if (!std::exchange(state.setPieceCleared, true)) {
        tick.emit({Event::Kind::Cleared, robot.center()});
    }
    if (piece->harms(robot.hurtBox(), beat)) {
        strike(tick, robot, {.cause = causeOf(piece->kind)}, robot.center() + glm::vec2(1, 0));
    }
}

} // namespace robodash
