#include "robodash/pilot/duellist.h"

#include "engine/core/fixed_step.h"

namespace robodash {
namespace {

using Intent = Duellist::Intent;

constexpr int foresightTicks = 42;
constexpr int ticksPerThought = 4;
constexpr int ticksPerLapse = 36;
constexpr int heldJumpTicks = 26;

/// Whether anything that can be seen now will hit a body that is here, this many ticks from now.
bool isStruck(const State& state, const kiln::Rect& body, int ticks) {
    const float seconds = kiln::toSeconds(ticks + 1);
    bool struck = false;
    state.shots.forEach([&](kiln::Handle, const Shot& shot) {
        const glm::vec2 position =
            shot.position + shot.velocity * seconds - glm::vec2(0, shot.gravity * seconds * seconds / 2);
        struck = struck || (shot.blow.side == Side::Enemies &&
                            body.grown(shot.base == Base::Lobber ? 1.9F : 0.25F).contains(position));
    });
    state.enemies.forEach([&](kiln::Handle, const Robot& enemy) {
        if (!enemy.design.guardian) {
            const glm::vec2 center = enemy.center() + enemy.runner.velocity * std::min(seconds, 0.3F);
            struck = struck || body.overlaps(kiln::Rect::around(center, enemy.gait.size));
            return;
        }
        const Duel& duel = state.duel;
        const bool signalling = enemy.mind.phase == Phase::Signal;
        const int into = enemy.mind.ticks + ticks - (signalling ? duel.actTicks : 0);
        if ((!signalling && enemy.mind.phase != Phase::Attack) || into < -1 || into > duel.strike.ticks) {
            return;
        }
        const glm::vec2 center = duel.strike.at(into) + glm::vec2(0, enemy.gait.size.y / 2);
        const glm::vec2 onRay =
            center + enemy.aim * std::max(0.0F, glm::dot(body.center() - center, enemy.aim));
        struck = struck || body.overlaps(kiln::Rect::around(center, enemy.gait.size).grown(0.25F)) ||
                 (duel.attack == Attack::Ray && body.grown(0.4F).contains(onRay));
    });
    return struck;
}

/// How many ticks the robot would stay unhurt, up to the end of its foresight.
int ticksUnhurt(const Simulation& simulation, const Intent& intent, int elapsed) {
    const Player& player = simulation.state().player;
    const Gait& gait = player.robot.gait;
    Runner runner = player.robot.runner;
    for (int tick = 0; tick < foresightTicks; ++tick) {
        run(runner, gait, intent.at(elapsed + tick), simulation.stage().world, simulation.rules().tuning);
        const kiln::Rect body{runner.position - glm::vec2(gait.size.x / 2, 0), gait.size};
        if (tick >= player.mercyTicks && !runner.dashing() && isStruck(simulation.state(), body, tick)) {
            return tick;
        }
    }
    return foresightTicks;
}

/// Toward where its longer arm reaches, and at other times than the guardian's rest no nearer than is safe.
int wantedDirection(const State& state, const Robot& guardian) {
    const Robot& robot = state.player.robot;
    const float reach = std::max(robot.weapon(0).reach, robot.weapon(1).reach);
    const float wanted = guardian.mind.phase == Phase::Rest ? std::min(0.4F * reach, 3.0F)
                                                            : std::clamp(0.7F * reach, 6.0F, 8.0F);
    const float offset = guardian.center().x - robot.center().x;
    const float excess = std::abs(offset) - guardian.gait.size.x / 2 - wanted;
    return std::abs(excess) < 0.7F ? 0 : (excess > 0) == (offset > 0) ? 1 : -1;
}

/// The first intent that is safe, with the plainest first; or else the one that is hit last.
Intent choose(const Simulation& simulation, int direction) {
    constexpr auto timings = std::to_array<std::pair<int, int>>({{-1, -1},
                                                                 {16, -1},
                                                                 {8, -1},
                                                                 {1, -1},
                                                                 {-1, 16},
                                                                 {-1, 8},
                                                                 {-1, 4},
                                                                 {-1, 1},
                                                                 {1, 18},
                                                                 {1, 10},
                                                                 {10, 26}});
    const std::array directions = {direction, direction == 0 ? 1 : 0, direction == 0 ? -1 : -direction};
    Intent best;
    int longest = -1;
    for (const auto& [jumpAt, dashAt] : timings) {
        for (const int way : directions) {
            const Intent intent{way, jumpAt, dashAt};
            if (const int ticks = ticksUnhurt(simulation, intent, 0); ticks > longest) {
                best = intent;
                longest = ticks;
            }
            if (longest == foresightTicks) {
                return best;
            }
        }
    }
    return best;
}

} // namespace

Command Intent::at(int tick) const {
    const bool jumping = jumpAt >= 0 && tick >= jumpAt && tick < jumpAt + heldJumpTicks;
    // With nothing better to do it drops from a girder, since the floor is where its arms reach.
    const bool idle = jumpAt < 0 && dashAt < 0;
    return {.move = Command::quantize({direction, idle ? -1 : 0}), .jump = jumping, .dash = tick == dashAt};
}

Command Duellist::command(const Simulation& simulation) {
    const State& state = simulation.state();
    const Robot* guardian = state.guardian();
    blindTicks_ = std::max(0, blindTicks_ - 1);
    if (state.tick % ticksPerLapse == 0 && random_.chance(lapses_)) {
        blindTicks_ = ticksPerLapse;
    }
    const bool committed = (intent_.jumpAt >= 0 && intentTicks_ < intent_.jumpAt + heldJumpTicks) ||
                           intentTicks_ <= intent_.dashAt;
    if (guardian != nullptr && state.tick % ticksPerThought == 0 &&
        (!committed ||
         (blindTicks_ == 0 && ticksUnhurt(simulation, intent_, intentTicks_) < foresightTicks / 2))) {
        const int direction = wantedDirection(state, *guardian);
        intent_ = blindTicks_ > 0 ? Intent{direction} : choose(simulation, direction);
        intentTicks_ = 0;
    }
    return intent_.at(intentTicks_++);
}

} // namespace robodash
