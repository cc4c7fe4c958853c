#include "robodash/pilot/manoeuvre.h"

#include "robodash/sim/traversal.h"

namespace robodash {
namespace {

using Kind = Manoeuvre::Kind;

constexpr int walkTicks = 10;
constexpr int shuffleTicks = 3;
constexpr int hopTicks = 11;
constexpr int longestTicks = 240;
// A robot that starts in the spikes has this long to get out.
constexpr int escapeTicks = 10;
constexpr float closeEnough = 0.3F;

float steerFor(const Manoeuvre& move, const Runner& runner, const Course& course, float heading) {
    if (move.kind == Kind::Wait) {
        return 0;
    }
    if (move.running) {
        return heading;
    }
    const float offset = move.target.x - runner.position.x;
    const float speed = runner.velocity.x;
    const float braking = course.gait.braking * (runner.grounded() ? 1 : course.tuning.airControl);
    const float stoppingDistance = offset * speed > 0 ? speed * speed / (2 * braking) : 0;
    return std::abs(offset) > stoppingDistance + closeEnough ? std::copysign(1.0F, offset) : 0;
}

bool holdsJump(const Manoeuvre& move, const Runner& runner, const Gait& gait, int tick) {
    const bool jumps = move.kind == Kind::Hop || move.kind == Kind::Leap;
    if (runner.grounded()) {
        return jumps && tick == 0;
    }
    if (runner.jumping) {
        return move.kind == Kind::Leap || (jumps && tick < hopTicks);
    }
    if (move.running || move.kind != Kind::Leap) {
        return false;
    }
    const glm::vec2 offset = move.target - runner.position;
    if (runner.airJumpsUsed < gait.airJumps && offset.y > -closeEnough) {
        return !runner.jumpHeld;
    }
    return gait.hoverTicks > 0 && std::abs(offset.x) > 2 * closeEnough;
}

} // namespace

bool ridesLift(const Section& section, const Runner& runner) {
    const std::optional<SetPiece>& piece = section.setPiece;
    return piece && piece->kind == SetPiece::Kind::Lift && runner.floor == Runner::deck &&
           runner.position.x > piece->span.at(0.3F).x &&
           runner.position.y < piece->span.left.y + piece->rise - 1;
}

static bool isTrapped(const Runner& runner, const Course& course, int clock) {
    const Section& section = course.stage.section;
    const kiln::Rect body{runner.position - glm::vec2(course.gait.size.x / 2, 0), course.gait.size};
    return !runner.dashing() &&
           (section.inTrap(body, clock) ||
            (section.setPiece && section.setPiece->harms(body, {clock, runner.cueTicks})));
}

std::optional<int> Manoeuvre::perform(Runner& runner, const Course& course, int clock,
                                      std::vector<Step>* steps) const {
    const Section& section = course.stage.section;
    const float heading = std::copysign(1.0F, target.x - runner.position.x);
    const int shortest =
        kind == Kind::Walk || kind == Kind::Dash || kind == Kind::Wait ? walkTicks : shuffleTicks;
    for (int tick = 0; tick < longestTicks; ++tick) {
        const Command command{.move = Command::quantize({steerFor(*this, runner, course, heading), 0}),
                              .jump = isIn(SetPiece::Kind::Gale, section, runner) && !runner.grounded()
                                          ? kind == Kind::Hop || kind == Kind::Leap
                                          : holdsJump(*this, runner, course.gait, tick),
                              .dash = kind == Kind::Dash && tick == 0};
        const Stride stride =
            traverse(runner, course.gait, command, course.stage, course.tuning, clock + tick);
        const bool settled = stride.bounced || stride.airborne || (runner.grounded() && !runner.jumpHeld);
        if (steps != nullptr) {
            steps->push_back({command, runner.position, settled});
        }
        const bool blocked = stride.bump && runner.grounded() && kind == Kind::Walk;
        const bool spiked = tick >= escapeTicks || runner.grounded();
        if (blocked || isTrapped(runner, course, clock + tick) || command.dash != stride.dashed ||
            section.inPit(runner.position) ||
            (spiked && !course.gait.spikeProof && section.inSpikes(runner.position, course.gait.size.x))) {
            return std::nullopt;
        }
        if (settled && tick + 1 >= (stride.airborne ? walkTicks : shortest)) {
            return tick + 1;
        }
    }
    return std::nullopt;
}

} // namespace robodash
