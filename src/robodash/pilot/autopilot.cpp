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
// In ticks: how far out its sense of a rhythm may be.
constexpr int mistiming = 4;
// A dash wrecks what is this far ahead.
constexpr float dashReach = 4;
constexpr float fightingDistance = 7.5F;
constexpr int longestFight = kiln::toTicks(3);

// Whether something will hit the robot a moment after the sight of it has sunk in.
bool isThreatened(const State& state, int lateTicks) {
    const float warningSeconds = 0.22F + kiln::toSeconds(lateTicks);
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

bool canWreck(const State& state) {
    const Robot& robot = state.player.robot;
    const kiln::Rect path{robot.runner.position, {dashReach, robot.gait.size.y}};
    bool any = false;
    state.drones.forEach(
        [&](kiln::Handle, glm::vec2 drone) { any = any || path.grown(0.3F).contains(drone); });
    state.enemies.forEach([&](kiln::Handle, const Robot& enemy) {
        any = any || (enemy.frail() && path.overlaps(enemy.body()));
    });
    return any;
}

bool isNearTrap(const Section& section, float x, float margin) {
    return std::ranges::any_of(
        section.traps, [=](const Trap& trap) { return std::abs(x - trap.base.x) < trap.reach() + margin; });
}

bool isNearSetPiece(const Section& section, float x) {
    return section.setPiece && (section.setPiece->covers(x) || section.setPiece->covers(x + lookAhead));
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
    foe = foeTicks_ > skill_.reactionTicks ? foe : nullptr;
    sightings_ = sightings_ << 1 | (isThreatened(state, skill_.lateTicks) ? 1 : 0);
    const bool threatened = (sightings_ >> skill_.lateTicks & 1) != 0;
    const bool startled = !std::exchange(threatened_, threatened) && threatened;
    // It makes up its mind once for each chance.
    const bool wreckable = canWreck(state);
    if (!std::exchange(wreckable_, wreckable)) {
        seizing_ = wreckable && random_.chance(skill_.wreckChance);
    }
    if (state.duel.fighting()) {
        steps_.clear();
    } else if (robot.runner.grounded() && skill_.dashes && wreckable && seizing_) {
        attempt(simulation, Manoeuvre::Kind::Dash);
    } else if (robot.runner.grounded() && startled && random_.chance(skill_.dodgeChance)) {
        if (skill_.dashes) {
            attempt(simulation, Manoeuvre::Kind::Dash);
        }
        attempt(simulation, Manoeuvre::Kind::Leap);
    }
    Command command = state.duel.fighting() ? duellist_.command(simulation) : travel(simulation, foe);
    command.dash = command.dash && skill_.dashes;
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
    attempting_ = attempting_ && !strayed && next_ < steps_.size();
    if (runner.stunTicks > 0 ||
        (!attempting_ && (ridesLift(simulation.stage().section, runner) || standsToFight(simulation, foe)))) {
        stalledTicks_ = 0;
        steps_.clear();
        return {};
    }
    if (falterTicks_ == 0 && (strayed || next_ >= steps_.size())) {
        replan(simulation);
        considerFaltering(simulation);
    }
    if (falterTicks_ > 0 && !attempting_) {
        falterTicks_ -= 1;
        steps_.clear();
        return {.move = {blundering_ ? 127 : 0, 0}};
    }
    falterTicks_ = 0;
    const std::optional<SetPiece>& piece = simulation.stage().section.setPiece;
    if (steps_.empty() && runner.grounded() && piece && piece->needsTiming() &&
        isNearSetPiece(simulation.stage().section, runner.position.x)) {
        // Its moment has not come.
        steps_.assign(6, Step{{}, runner.position});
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
    // It takes the high exit unless it is hurt.
    const bool goesHigh = stage.section.fork && !state.exitTaken && state.player.wounds < 2;
    const int late =
        isNearSetPiece(stage.section, robot.runner.position.x) ? 0 : random_.below(skill_.lateTicks + 1);
    const int error = random_.below(2 * mistiming + 1) - mistiming - late;
    planner_.plan(robot.runner, {stage, robot.gait, simulation.rules().tuning},
                  {.way = goesHigh ? std::span<const glm::vec2>(hall::highWay) : stage.section.route,
                   .horizon = lookAhead,
                   .patience = lost ? 25 * planningPatience : planningPatience,
                   .mayDash = skill_.dashes,
                   .clock = state.tick + SetPiece::period + (robot.runner.floor == Runner::deck ? 0 : error)},
                  steps_);
    // The far end of a plan may be a run to the very brink, so only its first half is trusted.
    const auto middle = steps_.begin() + (lost ? std::ssize(steps_) : std::ssize(steps_) / 2);
    const auto landing = std::find_if(middle, steps_.end(), [](const Step& step) { return step.settled; });
    steps_.erase(landing == steps_.end() ? landing : landing + 1, steps_.end());
    next_ = 0;
}

// A jump that it has only just seen the need for makes it stop and look, or it runs on before it has seen.
void Autopilot::considerFaltering(const Simulation& simulation) {
    const Player& player = simulation.state().player;
    const glm::vec2 feet = player.robot.runner.position;
    const bool jumps = std::ranges::any_of(steps_, [](const Step& step) { return step.command.jump; });
    if (std::exchange(faltered_, false) || !jumps || feet != player.safeGround ||
        isNearSetPiece(simulation.stage().section, feet.x)) {
        return;
    }
    blundering_ = random_.chance(skill_.blunderChance);
    faltered_ = blundering_ ||
                (!isNearTrap(simulation.stage().section, feet.x, 1) && random_.chance(skill_.pauseChance));
    falterTicks_ = faltered_ ? skill_.lateTicks : 0;
}

bool Autopilot::standsToFight(const Simulation& simulation, const Robot* foe) {
    const State& state = simulation.state();
    const Robot& robot = state.player.robot;
    const Section& section = simulation.stage().section;
    // One that dashes runs in to finish what it has worn down.
    const bool near = foe != nullptr && glm::distance(foe->center(), robot.center()) < fightingDistance &&
                      !(skill_.dashes && foe->frail() && !foe->gait.flies) &&
                      !isNearTrap(section, robot.center().x, 1.5F) &&
                      !(section.setPiece && section.setPiece->covers(robot.center().x));
    fightTicks_ = near ? fightTicks_ + 1 : std::max(0, fightTicks_ - 3);
    const glm::vec2 feet = robot.runner.position;
    return near && fightTicks_ < longestFight && feet == state.player.safeGround &&
           state.stormGap() > skill_.stormMargin && state.storm.surge != Storm::Surge::Raging;
}

void Autopilot::attempt(const Simulation& simulation, Manoeuvre::Kind kind) {
    const Robot& robot = simulation.state().player.robot;
    const Course course{simulation.stage(), robot.gait, simulation.rules().tuning};
    Runner trial = robot.runner;
    trial_.clear();
    if (!attempting_ && Manoeuvre{kind, trial.position + glm::vec2(1, 0), true}.perform(
                            trial, course, simulation.state().tick, &trial_)) {
        std::swap(steps_, trial_);
        next_ = 0;
        attempting_ = true;
    }
}

} // namespace robodash
