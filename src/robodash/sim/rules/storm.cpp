// The storm creeps when it is near and races when it is far, so it keeps to the edge of the screen. Only
// wrecking drives it off.

#include "robodash/sim/rules/rules.h"

namespace robodash {
namespace {

/// Speeds as multiples of the tuning's, at two gaps. Between the gaps it blends.
struct Pursuit {
    float nearGap;
    float nearSpeed;
    float farGap;
    float farSpeed;

    float speedAt(float gap) const {
        return glm::mix(nearSpeed, farSpeed, kiln::progress(gap, nearGap, farGap));
    }
};

constexpr Pursuit usualPursuit{4, 1, 9, 4.3F};
constexpr Pursuit surgingPursuit{2, 1.75F, 7, 4.6F};

constexpr float warningSeconds = 2;
constexpr float surgeSeconds = 8;
// In m/s: how fast a push takes effect, and how fast it wears off.
constexpr float recoilSpeed = 16;
constexpr float slackDecay = 1.6F;
constexpr float mostSlack = 5;
// Kills later in a chain push no harder than this one.
constexpr int hardestPush = 4;
// It comes no nearer during the lessons, or for the first seconds of a set piece.
constexpr float courteousGap = 7;
constexpr float setPieceSeconds = 22;
// It passes a robot by no more than this, so that there is always a way out.
constexpr float deepest = 3;

void timeSurge(const Tick& tick) {
    using enum Storm::Surge;
    Storm& storm = tick.state.storm;
    const std::optional<Span>& stretch = tick.stage.section.surge;
    const glm::vec2 center = tick.state.player.robot.center();
    if (!stretch || center.x < stretch->left.x || storm.surge == Over) {
        return;
    }
    storm.surgeTicks -= 1;
    if (storm.surge == Ahead) {
        storm.surge = Warning;
        storm.surgeTicks = toTicks(warningSeconds);
        tick.emit({Event::Kind::SurgeWarned, center});
    } else if (storm.surge == Warning && storm.surgeTicks == 0) {
        storm.surge = Raging;
        storm.surgeTicks = toTicks(surgeSeconds);
        tick.emit({Event::Kind::Surged, center});
    } else if (storm.surge == Raging && (storm.surgeTicks == 0 || center.x > stretch->at(1).x)) {
        storm.surge = Over;
        storm.recoil = storm.slack = mostSlack;
        tick.emit({Event::Kind::Outran, center});
    }
}

float speedOf(const Tick& tick) {
    const State& state = tick.state;
    const Section& section = tick.stage.section;
    // In a surge a kill still pushes it back, but does not keep it there.
    if (state.storm.surge == Storm::Surge::Raging) {
        return tick.tuning.stormSpeed * surgingPursuit.speedAt(state.stormGap());
    }
    const float gap = state.stormGap() - state.storm.slack;
    // There is time to compare a part.
    const float pace = section.stormPace * (state.player.offer ? 0.5F : 1);
    return tick.tuning.stormSpeed * pace * (usualPursuit.speedAt(gap) + 0.15F * difficultyOf(section.number));
}

// How far it may advance.
float limitOf(const Tick& tick) {
    const Section& section = tick.stage.section;
    const Runner& runner = tick.state.player.robot.runner;
    const float x = runner.position.x;
    const std::optional<SetPiece>& piece = section.setPiece;
    if (piece && runner.cueTicks > 0 && runner.cueTicks < toTicks(setPieceSeconds) &&
        x < piece->span.at(1).x) {
        return piece->isShaft() ? piece->span.left.x - 2 : x - courteousGap;
    }
    // It stops short of a junction's belt, and out of sight of a lair.
    return std::min(x + deepest, section.lair ? section.lair->floor.left.x - 9
                                              : static_cast<float>(section.exit.x) + hall::outerDoor);
}

} // namespace

void moveStorm(const Tick& tick) {
    State& state = tick.state;
    Storm& storm = state.storm;
    const Section& section = tick.stage.section;
    const Robot& robot = state.player.robot;
    const float x = robot.runner.position.x;
    if (!storm.awake && x > section.calmUntil) {
        storm.awake = true;
        tick.emit({Event::Kind::StormWoke, robot.center()});
    }
    const bool looms = !storm.awake && !section.signs.empty();
    if (state.riding || !(storm.awake || looms)) {
        return;
    }
    timeSurge(tick);
    if (storm.recoil > 0) {
        const float step = std::min(storm.recoil, recoilSpeed * tickSeconds);
        storm.recoil -= step;
        storm.front -= step;
    }
    storm.slack = std::max(0.0F, storm.slack - slackDecay * tickSeconds);
    const float wanted =
        std::max(storm.front + speedOf(tick) * tickSeconds, x - tick.tuning.stormLeash - storm.slack);
    storm.front =
        looms ? std::min(wanted, x - courteousGap) : std::max(storm.front, std::min(wanted, limitOf(tick)));
    if (x < storm.front && state.player.mercyTicks == 0) {
        wound(tick, Cause::Storm);
    }
}

void repelStorm(const Tick& tick, glm::vec2 from) {
    Storm& storm = tick.state.storm;
    const int chain = tick.state.tally.chain;
    const float push = tick.tuning.stormPush * static_cast<float>(std::min(chain, hardestPush));
    // One that is far off already has nowhere to go.
    storm.recoil += tick.state.stormGap() < tick.tuning.stormLeash ? push : 0;
    storm.slack = std::min(storm.slack + push, mostSlack);
    if (!tick.state.duel.fighting()) {
        tick.emit({.kind = Event::Kind::Repelled,
                   .position = from,
                   .direction = {storm.front - from.x, 0},
                   .chain = chain});
    }
}

} // namespace robodash
