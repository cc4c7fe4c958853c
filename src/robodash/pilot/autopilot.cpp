#include "robodash/pilot/autopilot.h"

#include "engine/core/fixed_step.h"
#include "robodash/pilot/lock_on.h"

namespace robodash {
namespace {

// It plans about as far as the screen shows.
constexpr float lookAhead = 14;
constexpr int planningPatience = 120;
constexpr int ticksUntilLost = kiln::toTicks(4);
constexpr float strayLimit = 0.25F;
constexpr int reactionTicks = kiln::toTicks(0.35F);
// In ticks: how far out its sense of a trap's rhythm may be.
constexpr int mistiming = 4;
constexpr float dodgeChance = 0.5F;
constexpr float fightingDistance = 7.5F;
constexpr int longestFight = kiln::toTicks(3);

bool wantsArm(const Robot& robot, int index, const Robot* foe, bool threatened) {
    const Base base = robot.design.build.arms[index].base;
    const float distance =
        foe != nullptr ? glm::distance(foe->body().nearest(robot.center()), robot.center()) : 1e9F;
    const float reach = robot.weapon(index).reach + 0.4F;
    if (base == Base::Shield) {
        return threatened ||
               (distance < reach && robot.arms[index].reloadTicks == 0 && !robot.arms[index].active);
    }
    const float charge = robot.arms[index].level;
    // These two strike when they are let go.
    if (base == Base::Piston) {
        return foe != nullptr && (distance > reach || charge == 0);
    }
    return distance < reach && (base != Base::Magnet || charge < 0.5F);
}

bool isThreatened(const State& state) {
    constexpr float warningSeconds = 0.22F;
    const Robot& robot = state.player.robot;
    bool threatened = false;
    const auto consider = [&](glm::vec2 position, glm::vec2 velocity, float size) {
        const glm::vec2 soon = position + (velocity - robot.runner.velocity) * warningSeconds;
        threatened = threatened || robot.body().grown(size).contains(soon);
    };
    state.shots.forEach([&](kiln::Handle, const Shot& shot) {
        if (shot.blow.side == Side::Enemies) {
            consider(shot.position, shot.velocity, 0.5F);
        }
    });
    state.enemies.forEach([&](kiln::Handle, const Robot& enemy) {
        consider(enemy.center(), enemy.runner.velocity, enemy.gait.size.x / 2 + 0.5F);
    });
    return threatened;
}

// Sets the buttons for a part that is rarer than the one it would replace. The left arm stays a gun.
void considerOffer(const State& state, Command& command) {
    const Player& player = state.player;
    const Loot* loot = state.offer();
    if (loot == nullptr || loot->price > state.tally.scrapHeld || player.swapHeld) {
        return;
    }
    if (!loot->part) {
        command.swap = player.wounds > 0;
        return;
    }
    const Family family = familyOf(loot->part->base);
    const bool disarms = family == Family::Arm && player.offerArm == 0 && !isGun(loot->part->base);
    command.swap =
        !disarms && loot->part->rarity > player.robot.design.build.slot(family, player.offerArm).rarity;
}

} // namespace

Command Autopilot::command(const Simulation& simulation) {
    const State& state = simulation.state();
    const Robot& robot = state.player.robot;
    if (!state.player.alive() || state.riding || state.duel.wreckTicksLeft > 0) {
        steps_.clear();
        return {};
    }
    if (const std::optional<Command> errand = swaps_ ? shopper_.command(simulation) : std::nullopt) {
        steps_.clear();
        return *errand;
    }
    const Robot* foe = lockOn(simulation, {1, 0}, state.duel.fighting() ? -1 : -0.6F);
    foeTicks_ = foe != nullptr ? foeTicks_ + 1 : 0;
    foe = foeTicks_ > reactionTicks ? foe : nullptr;
    const bool threatened = isThreatened(state);
    if (state.duel.fighting()) {
        steps_.clear();
    } else if (!std::exchange(threatened_, threatened) && threatened && robot.runner.grounded() &&
               random_.chance(dodgeChance)) {
        dodge(simulation, Manoeuvre::Kind::Dash);
        dodge(simulation, Manoeuvre::Kind::Leap);
    }
    Command command = state.duel.fighting() ? duellist_.command(simulation) : travel(simulation, foe);
    if (foe != nullptr) {
        command.aim = Command::quantize(aimAtEnemy(robot, 0, *foe));
    }
    command.arms = {wantsArm(robot, 0, foe, threatened), wantsArm(robot, 1, foe, threatened)};
    if (swaps_) {
        considerOffer(state, command);
    }
    return command;
}

Command Autopilot::travel(const Simulation& simulation, const Robot* foe) {
    const State& state = simulation.state();
    const Robot& robot = state.player.robot;
    const Runner& runner = robot.runner;
    const bool strayed = next_ > 0 && next_ <= steps_.size() &&
                         glm::distance(steps_[next_ - 1].position, runner.position) > strayLimit;
    stalledTicks_ =
        std::exchange(farthest_, state.tally.distance) == state.tally.distance ? stalledTicks_ + 1 : 0;
    dodging_ = dodging_ && !strayed && next_ < steps_.size();
    if (runner.stunTicks > 0 || (!dodging_ && standsToFight(simulation, foe))) {
        steps_.clear();
        return {};
    }
    if (strayed || next_ >= steps_.size()) {
        replan(simulation);
    }
    if (steps_.empty()) {
        // Boxed in, or falling with nowhere to land: it does what a person would, and tries everything.
        const int beat = state.tick / 20;
        steps_.assign(
            10, Step{{.move = {127, 0}, .jump = beat % 2 == 0, .dash = beat % 3 == 0}, runner.position});
        next_ = 0;
    }
    return steps_[next_++].command;
}

void Autopilot::replan(const Simulation& simulation) {
    const State& state = simulation.state();
    const Robot& robot = state.player.robot;
    const Stage& stage = simulation.stage();
    // The way out of a dead end leads backward first, which takes a long search and all of its plan.
    const bool lost = stalledTicks_ > ticksUntilLost;
    stalledTicks_ = lost ? 0 : stalledTicks_;
    planner_.plan(robot.runner, {stage, robot.gait, simulation.rules().tuning},
                  {.way = stage.section.route,
                   .horizon = lookAhead,
                   .patience = lost ? 25 * planningPatience : planningPatience,
                   .mayDash = true,
                   .clock = state.tick + Trap::period + random_.below(2 * mistiming + 1) - mistiming},
                  steps_);
    // The far end of a plan may be a run to the very brink, so only its first half is trusted.
    const auto middle = steps_.begin() + (lost ? std::ssize(steps_) : std::ssize(steps_) / 2);
    const auto landing = std::find_if(middle, steps_.end(), [](const Step& step) { return step.grounded; });
    steps_.erase(landing == steps_.end() ? landing : landing + 1, steps_.end());
    next_ = 0;
}

bool Autopilot::standsToFight(const Simulation& simulation, const Robot* foe) {
    const State& state = simulation.state();
    const Robot& robot = state.player.robot;
    const bool near = foe != nullptr && glm::distance(foe->center(), robot.center()) < fightingDistance &&
                      std::ranges::none_of(simulation.stage().section.traps, [&robot](const Trap& trap) {
                          return std::abs(robot.center().x - trap.base.x) < trap.reach() + 1.5F;
                      });
    fightTicks_ = near ? fightTicks_ + 1 : std::max(0, fightTicks_ - 3);
    const glm::vec2 feet = robot.runner.position;
    return near && fightTicks_ < longestFight && feet == state.player.safeGround && feet.x > state.storm + 12;
}

void Autopilot::dodge(const Simulation& simulation, Manoeuvre::Kind kind) {
    const Robot& robot = simulation.state().player.robot;
    const Course course{simulation.stage(), robot.gait, simulation.rules().tuning};
    Runner trial = robot.runner;
    trial_.clear();
    if (!dodging_ && Manoeuvre{kind, trial.position + glm::vec2(1, 0), true}.perform(
                         trial, course, simulation.state().tick, &trial_)) {
        std::swap(steps_, trial_);
        next_ = 0;
        dodging_ = true;
    }
}

} // namespace robodash
